// The report of a wave: the damage that each type dealt and took, and what broke the line.
#include <fmt/core.h>

#include "forest/view/screens/screens.hpp"

namespace forest {
namespace {

void show_damage_bar(Ui& ui, float damage, float most, Color color) {
  const Box box = ui.item(Ui::fill, 18);
  ui.rectangle(box, theme::control, 3);
  if (damage > 0)
    ui.rectangle(box_at(box.low, {max(box.size().x * damage / most, 2), box.size().y}), color, 3);
  ui.text(box.low + Vec2{5, 2}, with_commas(static_cast<std::uint64_t>(std::llround(max(damage, 0)))),
          {13, theme::text}, box.size().x - 8);
}

void show_team_damage(Hud& hud, const std::vector<Tally>& tallies, std::uint32_t team, float most) {
  constexpr std::size_t most_rows = 10;
  constexpr TextStyle caption{13, theme::faint};
  constexpr float name_width = 112;
  constexpr float lost_width = 42;
  Ui& ui = hud.ui;
  std::vector<std::size_t> types;
  for (std::size_t type = 0; type < tallies.size(); ++type) {
    if (tallies[type].dealt + tallies[type].taken > 0) types.push_back(type);
  }
  std::ranges::stable_sort(types, std::greater{}, [&](std::size_t type) { return tallies[type].dealt; });
  ui.row({.gap = 6}, [&] {
    ui.label(hud.own_team() == team ? "You" : team_names[team], {16, team_colors[team], Align::left, true},
             name_width);
    ui.label("damage dealt", caption, Ui::fill);
    ui.label("taken", caption, Ui::fill);
    ui.label("lost", {13, theme::faint, Align::right}, lost_width);
  });
  for (const std::size_t type : std::span(types).first(std::min(types.size(), most_rows))) {
    ui.row({.height = 24, .gap = 6}, [&] {
      const Box icon = ui.item(24, 24);
      if (type < hud.rules.units.size()) hud.portrait(icon.centre(), 28, type, team);
      ui.label(hud.name_of(type), {14, theme::text}, name_width - 30);
      show_damage_bar(ui, tallies[type].dealt, most, Color::hex(0x2f8a4c));
      show_damage_bar(ui, tallies[type].taken, most, Color::hex(0xa8433c));
      ui.label(with_commas(tallies[type].lost), {13, theme::faint, Align::right}, lost_width);
    });
  }
}

}  // namespace

void show_damage_tables(Hud& hud, const WaveRecord& record) {
  float most = 1;
  for (const std::vector<Tally>& tallies : record.tallies) {
    for (const Tally& tally : tallies) most = max(most, max(tally.dealt, tally.taken));
  }
  hud.ui.row({.height = Ui::fill, .gap = 26}, [&] {
    for (std::uint32_t team = 0; team < team_count; ++team)
      hud.ui.column({.width = Ui::fill, .gap = 2},
                    [&] { show_team_damage(hud, record.tallies[team], team, most); });
  });
}

void show_watch_button(Hud& hud, const WaveRecord& record, std::string_view caption,
                       const ButtonStyle& style) {
  constexpr std::uint64_t march = std::uint64_t{11} * ticks_per_second;
  constexpr std::uint64_t fight = std::uint64_t{24} * ticks_per_second;
  const bool broke = record.broken != Side::neither;
  const std::uint64_t now = hud.frame.world.singleton<Clock>().tick;
  const std::uint64_t from =
      broke ? record.broke_at - std::min(fight, record.broke_at) : record.began + march;
  const std::optional<std::uint64_t> first = hud.frame.first_watchable_tick;
  if (!first || from >= now || *first > from + march || !hud.ui.button(caption, style)) return;
  hud.frame.requests.watch_from = from;
  hud.field_camera.follow(true);
  hud.state.open(Dialog::none);
}

void open_report(Hud& hud, std::size_t record) {
  hud.state.open(Dialog::report);
  hud.state.report = record;
}

void toggle_report(Hud& hud) {
  if (hud.state.dialog == Dialog::report) return hud.state.open(Dialog::none);
  open_report(hud, hud.state.summarised.value_or(hud.frame.world.singleton<Ledger>().waves.size() - 1));
}

void show_report(Hud& hud) {
  Ui& ui = hud.ui;
  const auto& ledger = hud.frame.world.singleton<Ledger>();
  const std::size_t pages = ledger.waves.size() + 1;
  const std::size_t page = std::min(hud.state.report, pages - 1);
  const bool whole = page == ledger.waves.size();
  const WaveRecord record = whole ? sum_of(ledger.waves) : ledger.waves[page];
  const std::string title = whole              ? "All waves"
                            : record.wave == 0 ? "Before wave 1"
                                               : fmt::format("Wave {}", record.wave);
  const std::string story =
      whole ? story_of_damage(hud, record, hud.own_team().value_or(0)) : story_of_wave(hud, ledger, page);
  ui.panel(dialog_place, dialog_layout, [&] {
    ui.row({}, [&] {
      ui.label("Report", {32, theme::accent, Align::left, true}, Ui::fill);
      if (const int step = ui.stepper("", title, {.width = 240}))
        hud.state.report = (page + pages + step) % pages;
    });
    ui.column({.height = 64}, [&] { ui.paragraph(story, {17, theme::text}); });
    show_damage_tables(hud, record);
    ui.row({.height = 40, .gap = 16, .align = Align::centre}, [&] {
      if (!whole) show_watch_button(hud, record, "Watch this fight", {.width = 220});
      if (ui.button("Close", {.width = 220})) hud.state.open(Dialog::none);
    });
  });
}

}  // namespace forest
