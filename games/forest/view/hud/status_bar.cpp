// Along the top: the bases' health, the countdown, who holds the middle, the season, and the speed.
#include <fmt/core.h>

#include "forest/sim/bases.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/sim/waves.hpp"
#include "forest/view/hud/tutorial.hpp"
#include "forest/view/screens/screens.hpp"

namespace forest {
namespace {

void show_team(Hud& hud, std::uint32_t team) {
  Ui& ui = hud.ui;
  const Align outer_side = team == 0 ? Align::left : Align::right;
  const std::string who = hud.match.players.size() == team_count ? hud.name_of_player(team) : "Team";
  ui.label(fmt::format("{}: {}", team_names[team], who), {16, team_colors[team], outer_side, true});

  if (!hud.setup.attackable_bases) {
    std::int64_t gold = 0;
    for (const Player& player : hud.match.players) gold += player.team == team ? player.gold : 0;
    ui.label(fmt::format("{} gold", gold), {16, theme::accent, outer_side});
    return;
  }
  const Box bar = ui.item(0, 20);
  const float share = base_health_share(hud.frame.world, team);
  const Vec2 filled{max(bar.size().x * share, 4), bar.size().y};
  ui.rectangle(bar, theme::control, 5);
  if (share > 0) ui.rectangle(box_at(team == 0 ? bar.low : bar.high - filled, filled), team_colors[team], 5);
  const bool holds = hud.match.middle == static_cast<Side>(team) && hud.rules.economy.middle_gold > 0;
  ui.text({bar.centre().x, bar.low.y + 2},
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

void show_countdown(Hud& hud) {
  const std::int32_t seconds = hud.match.seconds_to_wave();
  hud.ui.label(hud.match.over ? "The end" : fmt::format("Wave {}: {} s", hud.match.waves + 1, seconds),
               {20, seconds <= 5 ? theme::accent : theme::text, Align::centre, true});
  if (!hud.match.over)
    hud.ui.label(hud.state.paused || holds_the_clock(hud.state) ? "Paused" : stage_of_match(hud),
                 {14, theme::faint, Align::centre});
}

// The coming wave's season, and the next one in time to prepare for it.
void show_season(Hud& hud) {
  constexpr std::uint32_t waves_of_warning = 2;
  const std::uint32_t waves = hud.match.waves;
  const std::uint32_t left = hud.rules.waves_in_season - waves % hud.rules.waves_in_season;
  const auto told = [&](std::size_t season, std::string_view when) {
    return fmt::format("{}{}: {}", title_of(hud.rules.upgrades[season]), when,
                       effect_of(hud, hud.rules.upgrades[season]));
  };
  std::string line;
  if (const auto now = season_after(hud.frame.world, waves)) line = told(*now, "");
  if (const auto next = season_after(hud.frame.world, waves + left); next && left <= waves_of_warning)
    line += (line.empty() ? "" : "   ·   ") + told(*next, fmt::format(" from wave {}", waves + left + 1));
  if (line.empty() || hud.match.over) return;
  hud.ui.column({Anchor::top, {0, status_height + 3}},
                {.max_width = 800, .padding = Vec2{10, 3}, .background = theme::panel}, [&] {
                  hud.ui.label(line, {13, theme::text});
                });
}

bool corner_button(Ui& ui, std::string_view caption, bool chosen, float width) {
  return ui.button(caption, {.chosen = chosen, .text_size = 15, .width = width, .height = 30});
}

void show_speed(Hud& hud) {
  Ui& ui = hud.ui;
  HudState& state = hud.state;
  if (!hud.sets_speed()) {
    const std::string line =
        fmt::format("{}× · delay {:.0f} ms", speeds[state.speed], hud.frame.party->input_delay_ms);
    ui.row({.width = 160, .background = theme::panel}, [&] {
      ui.label(line, {15, theme::faint, Align::centre}, Ui::fill);
    });
    return;
  }
  if (corner_button(ui, "❚❚", state.paused, 38)) state.paused = !state.paused;
  for (std::size_t speed = 0; speed < speeds.size(); ++speed) {
    if (!corner_button(ui, fmt::format("{}×", speeds[speed]), !state.paused && state.speed == speed, 38))
      continue;
    state.speed = speed;
    state.paused = false;
  }
}

}  // namespace

void show_status_bar(Hud& hud) {
  Ui& ui = hud.ui;
  constexpr float width = 692;
  constexpr UiLayout team_layout{.width = 250, .gap = 6};
  ui.panel(box_at({(ui.size().x - width) / 2, -12}, {width, status_height + 12}));
  ui.row({Anchor::top, {0, 11}}, {.width = width, .gap = 0, .padding = Vec2{12, 0}}, [&] {
    ui.column(team_layout, [&] { show_team(hud, 0); });
    ui.column({.width = Ui::fill, .gap = 7}, [&] { show_countdown(hud); });
    ui.column(team_layout, [&] { show_team(hud, 1); });
  });

  show_season(hud);

  ui.row({Anchor::top_right, {9, 8}}, {.gap = 5}, [&] {
    if (!hud.frame.replaying) show_speed(hud);  // a replay has the inspector's bar for that
    const bool is_open = hud.state.dialog == Dialog::menu;
    if (corner_button(ui, "Menu", is_open, 60)) hud.state.open(is_open ? Dialog::none : Dialog::menu);
  });
  ui.row({Anchor::top_right, {9, 44}}, {.gap = 5}, [&] {
    if (hud.frame.world.find_singleton<Ledger>() != nullptr && !hud.frame.replaying) {
      if (corner_button(ui, "Report", hud.state.dialog == Dialog::report, 76)) toggle_report(hud);
      if (beckons(hud, Lesson::report)) hud.beckon(ui.last_item());
    }
    FieldCamera& camera = hud.field_camera;
    if (corner_button(ui, "Follow the fight", camera.following(), 146)) camera.follow(!camera.following());
  });
}

}  // namespace forest
