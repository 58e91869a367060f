// Victory or defeat, with charts of the match.
#include <fmt/core.h>

#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

using Series = std::vector<std::array<float, team_count>>;

double seconds_in(const Series& series) {
  return static_cast<double>((series.size() - 1) * Chronicle::ticks_apart) / ticks_per_second;
}

void show_chart(Ui& ui, Box box, std::string_view title, const Series& series, float highest,
                std::string_view highest_text) {
  ui.text(box.low - Vec2{0, 24}, title, {16, theme::text});
  ui.rectangle(box.grown(3), theme::control, 5);
  ui.text({box.high.x, box.low.y - 21}, highest_text, {13, theme::faint, Align::right});
  ui.text({box.low.x, box.high.y + 7}, "0:00", {13, theme::faint});
  ui.text(box.high + Vec2{0, 7}, clock_text(seconds_in(series)), {13, theme::faint, Align::right});
  for (std::uint32_t team = 0; team < team_count; ++team) {
    const auto point = [&](std::size_t sample) {
      return Vec2{
          box.low.x + box.size().x * static_cast<float>(sample) / static_cast<float>(series.size() - 1),
          box.high.y - box.size().y * series[sample][team] / highest};
    };
    // The first line is the wider, so that it shows where the second lies on it.
    for (std::size_t sample = 1; sample < series.size(); ++sample)
      ui.line(point(sample - 1), point(sample), team == 0 ? 4.F : 2.F, team_colors[team]);
  }
}

std::string verdict_of(const Hud& hud) {
  if (hud.match.winner == Side::neither) return "A draw";
  const auto winner = static_cast<std::uint32_t>(hud.match.winner);
  std::array<bool, team_count> people{};
  for (std::uint32_t player = 0; player < hud.match.players.size(); ++player)
    people[hud.match.players[player].team] |= hud.commands(player);
  if (people[0] == people[1]) return fmt::format("{} wins", team_names[winner]);
  return people[winner] ? "Victory!" : "Defeat";
}

}  // namespace

void show_end_screen(Hud& hud) {
  Ui& ui = hud.ui;
  const auto& chronicle = hud.frame.world.singleton<Chronicle>();
  const Box panel = Box::around(ui.size() / 2 - Vec2{0, 24}, {760, 420});
  const float middle = panel.centre().x;
  const std::string verdict = verdict_of(hud);
  ui.panel(panel, theme::panel.with_alpha(248));
  ui.text({middle, panel.low.y + 18}, verdict,
          {52, verdict == "Defeat" ? theme::warning : theme::accent, Align::centre, true});
  const std::string fallen =
      hud.match.winner == Side::neither
          ? "Both trees"
          : fmt::format("{}'s tree", team_names[hud.match.winner == Side::team_0 ? 1 : 0]);
  ui.text({middle, panel.low.y + 78}, fmt::format("{} fell after {} waves.", fallen, hud.match.waves),
          {17, theme::faint, Align::centre});

  float dearest = 1;
  for (const auto& worth : chronicle.grid_worth) dearest = max(dearest, max(worth[0], worth[1]));
  show_chart(ui, box_at(panel.low + Vec2{32, 146}, {332, 166}), "Tree health", chronicle.base_health, 1,
             "up to 100%");
  show_chart(ui, box_at(panel.low + Vec2{396, 146}, {332, 166}), "Gold on the grids", chronicle.grid_worth,
             dearest, fmt::format("up to {:.0f}", dearest));

  const auto slot = [&](float place) {
    return box_at({panel.low.x + 32 + 236 * place, panel.high.y - 66}, {224, 42});
  };
  const bool alone = hud.frame.party == nullptr;
  if (ui.button(slot(alone ? 2 : 1), "Leave")) hud.frame.requests.leave = true;
  if (!alone) return;
  if (ui.button(slot(0), "Play again", {.chosen = true})) hud.state.restart = true;
  if (ui.button(slot(1), "Change opponent or map")) hud.state.menu_open = true;
}

}  // namespace forest
