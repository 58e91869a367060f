// Victory or defeat, with charts of the match.
#include <fmt/core.h>

#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

using Series = std::vector<std::array<float, team_count>>;

double seconds_in(const Series& series) {
  return static_cast<double>((series.size() - 1) * Chronicle::ticks_apart) / ticks_per_second;
}

void draw_lines(const Ui& ui, Box box, const Series& series, float highest) {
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

void show_chart(Ui& ui, std::string_view title, const Series& series, float highest,
                std::string_view highest_text) {
  constexpr TextStyle caption{13, theme::faint};
  ui.column({.width = Ui::fill, .gap = 6}, [&] {
    ui.row({}, [&] {
      ui.label(title, {16, theme::text}, Ui::fill);
      ui.label(highest_text, caption);
    });
    const Box plot = ui.item(0, Ui::fill);
    ui.rectangle(plot, theme::control, 5);
    draw_lines(ui, plot.grown(-3), series, highest);
    ui.row({}, [&] {
      ui.label("0:00", caption, Ui::fill);
      ui.label(clock_text(seconds_in(series)), caption);
    });
  });
}

void show_end_buttons(Hud& hud) {
  Ui& ui = hud.ui;
  constexpr float width = 230;
  if (hud.frame.party == nullptr) {
    if (ui.button("Play again", {.chosen = true, .width = width})) hud.state.restart = true;
    if (ui.button("Change opponent or map", {.width = width})) hud.state.menu_open = true;
  }
  if (ui.button("Leave", {.width = width})) hud.frame.requests.leave = true;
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
  const std::string verdict = verdict_of(hud);
  const std::string fallen =
      hud.match.winner == Side::neither
          ? "Both trees"
          : fmt::format("{}'s tree", team_names[hud.match.winner == Side::team_0 ? 1 : 0]);
  float most_gold = 1;
  for (const auto& worth : chronicle.grid_worth) most_gold = max(most_gold, max(worth[0], worth[1]));

  ui.panel(dialog_place, dialog_layout, [&] {
    ui.label(verdict, {52, verdict == "Defeat" ? theme::warning : theme::accent, Align::centre, true});
    ui.label(fmt::format("{} fell after {} waves.", fallen, hud.match.waves),
             {17, theme::faint, Align::centre});
    ui.row({.height = Ui::fill, .gap = 26}, [&] {
      show_chart(ui, "Tree health", chronicle.base_health, 1, "up to 100%");
      show_chart(ui, "Gold on the grids", chronicle.grid_worth, most_gold,
                 fmt::format("up to {:.0f}", most_gold));
    });
    ui.row({.height = 42, .gap = 16, .align = Align::centre}, [&] { show_end_buttons(hud); });
  });
}

}  // namespace forest
