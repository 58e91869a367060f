// Along the top: the bases' health, the countdown, who holds the middle, and the speed.
#include <fmt/core.h>

#include "forest/sim/bases.hpp"
#include "forest/sim/waves.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

constexpr float countdown_half_width = 84;
constexpr float team_width = 250;

void show_team(Hud& hud, std::uint32_t team) {
  Ui& ui = hud.ui;
  const float outward = -forward_of(team);
  const float inner = ui.size().x / 2 + outward * countdown_half_width;
  const float outer = inner + outward * team_width;
  const Align from_outside = team == 0 ? Align::left : Align::right;
  const std::string who = hud.match.players.size() == team_count ? hud.name_of_player(team) : "Team";
  ui.text({outer, 11}, fmt::format("{}: {}", team_names[team], who),
          {16, team_colors[team], from_outside, true});

  if (!hud.setup.attackable_bases) {
    std::int64_t gold = 0;
    for (const Player& player : hud.match.players) gold += player.team == team ? player.gold : 0;
    ui.text({outer, 35}, fmt::format("{} gold", gold), {16, theme::accent, from_outside});
    return;
  }
  const auto between = [](float a, float b) { return Box{{min(a, b), 33}, {max(a, b), 53}}; };
  const float share = base_health_share(hud.frame.world, team);
  ui.rectangle(between(inner, outer), theme::control, 5);
  if (share > 0)
    ui.rectangle(between(outer, outer - outward * max(team_width * share, 4)), team_colors[team], 5);
  const bool holds = hud.match.middle == static_cast<Side>(team) && hud.rules.economy.middle_gold > 0;
  ui.text({(inner + outer) / 2, 35},
          fmt::format("Tree {:.0f}%{}", std::ceil(share * 100), holds ? " · ⚑ middle" : ""),
          {15, Color::hex(0xffffff), Align::centre, true});
}

std::string stage_of_match(const Hud& hud) {
  const double seconds = hud.frame.seconds();
  if (hud.setup.attackable_bases && seconds >= hud.rules.escalation.wither_after)
    return clock_text(seconds) + " · trees wither";
  const float strength = coming_strength(hud.rules, hud.match);
  return clock_text(seconds) + (strength > 1 ? fmt::format(" · units +{:.0f}%", (strength - 1) * 100) : "");
}

void show_speed(Hud& hud) {
  constexpr Vec2 size{38, 30};
  HudState& state = hud.state;
  Vec2 corner{hud.ui.size().x - 69, 8};
  const auto button = [&](std::string_view label, bool chosen, float width) {
    const Box box = box_at(corner, {width, size.y});
    corner.x += width + 5;
    return hud.ui.button(box, label, {.chosen = chosen, .text_size = 15});
  };
  if (button("Menu", state.menu_open, 60)) state.menu_open = !state.menu_open;
  corner = {hud.ui.size().x - 155, 44};
  if (button("Follow the fight", hud.field_camera.following(), 146))
    hud.field_camera.follow(!hud.field_camera.following());
  if (hud.frame.replaying) return;  // the replay's bar sets the speed

  if (!hud.sets_speed()) {
    const std::string line =
        fmt::format("{}× · delay {:.0f} ms", speeds[state.speed], hud.frame.party->input_delay_ms);
    const Box box = box_at({hud.ui.size().x - 234, 8}, {160, size.y});
    hud.ui.panel(box);
    return hud.ui.text({box.centre().x, 15}, line, {15, theme::faint, Align::centre});
  }
  corner = {hud.ui.size().x - 284, 8};
  if (button("❚❚", state.paused, size.x)) state.paused = !state.paused;
  for (std::size_t speed = 0; speed < speeds.size(); ++speed) {
    if (!button(fmt::format("{}×", speeds[speed]), !state.paused && state.speed == speed, size.x)) continue;
    state.speed = speed;
    state.paused = false;
  }
}

}  // namespace

void show_status_bar(Hud& hud) {
  Ui& ui = hud.ui;
  const float middle = ui.size().x / 2;
  const float half = countdown_half_width + team_width + 12;
  ui.panel({{middle - half, -12}, {middle + half, status_height}});
  for (std::uint32_t team = 0; team < team_count; ++team) show_team(hud, team);

  const std::int32_t seconds = hud.match.seconds_to_wave();
  const std::string countdown =
      hud.match.over ? "The end" : fmt::format("Wave {} in {}", hud.match.waves + 1, seconds);
  ui.text({middle, 10}, countdown, {20, seconds <= 5 ? theme::accent : theme::text, Align::centre, true});
  if (!hud.match.over)
    ui.text({middle, 38}, hud.state.paused ? "Paused" : stage_of_match(hud),
            {14, theme::faint, Align::centre});
  show_speed(hud);
}

}  // namespace forest
