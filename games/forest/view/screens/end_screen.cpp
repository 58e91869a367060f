// Victory or defeat, with what decided it, and charts of the match.
#include <fmt/core.h>

#include "forest/view/screens/screens.hpp"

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

// The first of the breaks from which the loser never recovered.
std::optional<std::size_t> turning_point(const Ledger& ledger, Side loser) {
  constexpr std::size_t waves_of_respite = 2;
  std::optional<std::size_t> found;
  for (std::size_t record = ledger.waves.size(); record > 0 && found.value_or(0) < record + waves_of_respite;
       --record) {
    if (ledger.waves[record - 1].broken == loser) found = record - 1;
  }
  return found;
}

void show_end_buttons(Hud& hud, const WaveRecord* turn) {
  Ui& ui = hud.ui;
  constexpr ButtonStyle style{.text_size = 16, .width = Ui::fill};
  if (hud.frame.party == nullptr) {
    if (ui.button("Play again", {.chosen = true, .text_size = 16, .width = Ui::fill}))
      hud.state.restart = true;
    if (ui.button("Change the match", style)) hud.state.open(Dialog::start);
  }
  if (turn != nullptr) show_watch_button(hud, *turn, "Watch the break", style);
  if (ui.button("Leave", style)) hud.frame.requests.leave = true;
}

std::string verdict_of(const Hud& hud) {
  if (hud.match.winner == Side::neither) return "A draw";
  const auto winner = static_cast<std::uint32_t>(hud.match.winner);
  if (!hud.own_team()) return fmt::format("{} wins", team_names[winner]);
  return hud.own_team() == winner ? "Victory!" : "Defeat";
}

void show_charts(Hud& hud) {
  const auto& chronicle = hud.frame.world.singleton<Chronicle>();
  float most_gold = 1;
  for (const auto& worth : chronicle.grid_worth) most_gold = max(most_gold, max(worth[0], worth[1]));
  hud.ui.row({.height = Ui::fill, .gap = 26}, [&] {
    show_chart(hud.ui, "Tree health", chronicle.base_health, 1, "up to 100%");
    show_chart(hud.ui, "Gold on the grids", chronicle.grid_worth, most_gold,
               fmt::format("up to {:.0f}", most_gold));
  });
}

}  // namespace

void show_end_screen(Hud& hud) {
  Ui& ui = hud.ui;
  const auto& ledger = hud.frame.world.singleton<Ledger>();
  const std::string verdict = verdict_of(hud);
  const std::uint32_t loser = hud.match.winner == Side::team_0 ? 1 : 0;
  const bool drawn = hud.match.winner == Side::neither;
  const std::optional<std::size_t> turn =
      drawn ? std::nullopt : turning_point(ledger, static_cast<Side>(loser));
  std::string story = fmt::format("{} fell after {} waves. ",
                                  drawn ? "Both trees" : whose(hud, loser) + " tree", hud.match.waves);
  if (turn)
    story += fmt::format("It was decided in wave {}. {}", ledger.waves[*turn].wave,
                         story_of_wave(hud, ledger, *turn));
  if (!turn && !drawn && hud.frame.seconds() > hud.rules.escalation.wither_after)
    story +=
        "No line broke, and it withered first. A tree withers twice as fast while the enemy holds the "
        "middle.";

  ui.panel(dialog_place, dialog_layout, [&] {
    ui.row({}, [&] {
      ui.label(verdict, {40, verdict == "Defeat" ? theme::warning : theme::accent, Align::left, true},
               Ui::fill);
      ui.choice(hud.state.end_page, {"All damage", "Charts"}, {.text_size = 15, .width = 240, .height = 32});
      if (ui.button("Each wave", {.text_size = 15, .width = 116, .height = 32}))
        open_report(hud, turn.value_or(ledger.waves.size() - 1));
    });
    ui.column({.height = 64}, [&] { ui.paragraph(story, {16, theme::text}); });
    hud.state.end_page == 0 ? show_damage_tables(hud, sum_of(ledger.waves)) : show_charts(hud);
    ui.row({.height = 40, .gap = 12}, [&] { show_end_buttons(hud, turn ? &ledger.waves[*turn] : nullptr); });
  });
}

}  // namespace forest
