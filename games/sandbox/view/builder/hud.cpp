#include "sandbox/view/builder/hud.hpp"

#include <numeric>

#include <fmt/core.h>

#include "sandbox/view/actions.hpp"

namespace sandbox {
namespace {

// For each team, and then each type.
using HeadCount = std::array<std::vector<std::uint64_t>, team_count>;

constexpr UiLayout toolbar{.gap = 6, .padding = Vec2{12, 10}, .background = theme::panel.with_alpha(240)};
constexpr TextStyle advice{14, theme::faint, Align::centre};

std::uint64_t total_of(const std::vector<std::uint64_t>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

std::string_view title_of(const BuilderHud& hud, std::size_t type) {
  const std::string& name = hud.units.unit_model(type).look().name;
  return name.empty() ? id_of(hud.types[type]) : name;
}

void draw_portrait(const BuilderHud& hud, Box box, std::size_t type, std::uint32_t team) {
  if (hud.ui.measuring()) return;
  const int side = static_cast<int>(clamp(box.size().y * hud.ui.scale(), 1, 256));
  hud.ui.picture(box.centre(), hud.units.unit_model(type).portrait(team, side));
}

void show_strength(const BuilderHud& hud, const HeadCount& counts) {
  Ui& ui = hud.ui;
  const std::array totals{total_of(counts[0]), total_of(counts[1])};
  ui.panel({Anchor::top, {0, 8}}, {.width = 460, .gap = 5, .padding = Vec2{14, 8}}, [&] {
    ui.row({}, [&] {
      ui.label(fmt::format("Blue: {} units", with_commas(totals[0])), {18, team_colors[0], Align::left, true},
               Ui::fill);
      ui.label(fmt::format("Orange: {} units", with_commas(totals[1])),
               {18, team_colors[1], Align::right, true});
    });
    const Box bar = ui.item(0, 8);
    const float share = static_cast<float>(totals[0]) / max(static_cast<float>(totals[0] + totals[1]), 1);
    ui.rectangle(bar, totals[1] > 0 ? team_colors[1] : theme::control);
    ui.rectangle({bar.low, {bar.low.x + bar.size().x * share, bar.high.y}}, team_colors[0]);
  });
}

void show_layouts(const BuilderHud& hud) {
  constexpr std::array<std::string_view, layout_names.size()> titles{"Two lines", "The pass", "The fort",
                                                                     "50,000 a side", "Empty field"};
  hud.ui.panel({Anchor::top_left, {8, 8}}, {.width = 140, .gap = 4, .padding = Vec2{8, 8}}, [&] {
    hud.ui.label("Start from", {14, theme::faint});
    for (std::size_t layout = 0; layout < titles.size(); ++layout) {
      if (hud.ui.button(titles.at(layout), {.text_size = 14, .height = 26}))
        hud.frame.send(UseLayout{layout});
    }
  });
}

void show_palette(const BuilderHud& hud) {
  constexpr std::size_t most_cards = 6;
  Ui& ui = hud.ui;
  BuilderHudState& state = hud.state;
  const auto card = [&](std::string_view title, bool chosen, FunctionRef<void(Box)> draw_icon) {
    return ui.card({.width = 78, .gap = 0, .padding = Vec2{2, 2}}, {.chosen = chosen}, [&] {
      draw_icon(ui.item(0, 44));
      ui.label(title, {13, theme::text, Align::centre});
    });
  };
  const std::size_t first = state.type / most_cards * most_cards;
  for (std::size_t type = first; type < std::min(first + most_cards, hud.types.size()); ++type) {
    const bool chosen = state.with == Paint::With::units && state.type == type;
    if (!card(title_of(hud, type), chosen, [&](Box box) { draw_portrait(hud, box, type, state.team); }))
      continue;
    state.with = Paint::With::units;
    state.type = type;
  }
  if (hud.types.size() > most_cards && ui.button("▶", {.width = 26}))
    state.type = first + most_cards < hud.types.size() ? first + most_cards : 0;
  const auto tool = [&](std::string_view title, Paint::With with, Vec2 size, Color color) {
    if (card(title, state.with == with,
             [&](Box box) { ui.rectangle(Box::around(box.centre(), size), color, 3); }))
      state.with = with;
  };
  tool("Wall", Paint::With::wall, {40, 28}, Color::hex(0x8d97a3));
  tool("Fence", Paint::With::fence, {40, 10}, Color::hex(0x9a6b3c));
  tool("Erase", Paint::With::nothing, {26, 18}, Color::hex(0xf3c4cb));
}

std::string advice_on_tool(const BuilderHud& hud) {
  switch (hud.state.with) {
    case Paint::With::wall: return "A wall stops walkers and shots.";
    case Paint::With::fence: return "A fence stops walkers. Shots pass over it.";
    case Paint::With::nothing: return "Erases units, walls and fences.";
    case Paint::With::units: break;
  }
  return fmt::format("{}: {}", title_of(hud, hud.state.type),
                     hud.units.unit_model(hud.state.type).look().about);
}

void show_painting_bar(const BuilderHud& hud, const BuiltBattle& battle) {
  Ui& ui = hud.ui;
  BuilderHudState& state = hud.state;
  const Input& input = hud.frame.input;
  ui.panel({Anchor::bottom, {0, 8}}, toolbar, [&] {
    ui.label(fmt::format("{}  Drag on the field to paint. Right drag erases, the wheel zooms, {} pans.",
                         advice_on_tool(hud), input.name_of_direction()),
             advice);
    ui.row({.height = 66, .gap = 6}, [&] {
      ui.column({.width = 90, .gap = 4}, [&] {
        for (std::uint32_t team = 0; team < team_count; ++team) {
          if (!ui.button(team_names[team], {.chosen = state.team == team, .text_size = 15, .height = 31}))
            continue;
          state.team = team;
          state.with = Paint::With::units;
        }
      });
      show_palette(hud);
      ui.column({.width = 150, .gap = 4}, [&] {
        std::size_t& brush = state.brush_in_use();
        const auto last = static_cast<int>(BuilderHudState::brushes.size()) - 1;
        const int step = ui.stepper("", fmt::format("Brush {}", brush + 1), {.text_size = 15, .height = 31});
        brush = static_cast<std::size_t>(std::clamp(static_cast<int>(brush) + step, 0, last));
        if (ui.button(fmt::format("Undo ({})", input.name_of(actions::undo_stroke)),
                      {.enabled = !battle.undo.empty(), .text_size = 15, .height = 31}))
          hud.frame.send(UndoPainting{});
      });
      if (ui.button("Fight!", {.chosen = true, .text_size = 26, .width = 130, .height = 66}))
        hud.frame.send(StartBattle{});
    });
  });
}

void show_fighting_bar(const BuilderHud& hud, const BuiltBattle& battle) {
  Ui& ui = hud.ui;
  BuilderHudState& state = hud.state;
  const Input& input = hud.frame.input;
  ui.panel({Anchor::bottom, {0, 8}}, toolbar, [&] {
    if (state.commanded < team_count && !battle.is_over()) {
      ui.label(fmt::format(
                   "Drag to select, and right click to send them. {} makes them stand, and {} charge again.",
                   input.name_of(actions::stand), input.name_of(actions::charge)),
               advice);
    }
    ui.row({.height = 34, .gap = 6}, [&] {
      if (ui.button("Back to painting", {.text_size = 15, .width = 150})) hud.frame.send(EditBattle{});
      if (battle.is_over()) {
        if (ui.button("The result", {.text_size = 15, .width = 150})) state.looks_at_field = false;
        return;
      }
      ui.space(14);
      if (ui.button("❚❚", {.chosen = state.paused, .text_size = 15, .width = 40}))
        state.paused = !state.paused;
      if (ui.choice(state.speed, {"1×", "2×", "4×", "8×"}, {.text_size = 15, .width = 184}))
        state.paused = false;
      ui.space(14);
      ui.label("Take command of", {15, theme::faint});
      ui.choice(state.commanded, {"Blue", "Orange", "Neither"}, {.text_size = 15, .width = 260});
      ui.space(14);
      if (ui.button("All charge", {.enabled = state.commanded < team_count, .text_size = 15, .width = 104}))
        state.charges = true;
    });
  });
}

void show_losses(const BuilderHud& hud, std::uint32_t team, const HeadCount& began, const HeadCount& left) {
  constexpr int most_rows = 5;
  Ui& ui = hud.ui;
  const auto row = [&](std::string_view title, std::uint64_t standing, std::uint64_t all,
                       const TextStyle& style) {
    ui.label(title, style, Ui::fill);
    ui.label(fmt::format("{} of {}", with_commas(standing), with_commas(all)), style);
  };
  ui.row({}, [&] {
    row(team_names[team], total_of(left[team]), total_of(began[team]),
        {17, team_colors[team], Align::left, true});
  });
  int rows = 0;
  for (std::size_t type = 0; type < hud.types.size(); ++type) {
    if (began[team][type] == 0 || ++rows > most_rows) continue;
    ui.row({.height = 28, .gap = 4}, [&] {
      draw_portrait(hud, ui.item(26, 28), type, team);
      row(title_of(hud, type), left[team][type], began[team][type], {15, theme::text});
    });
  }
}

void show_result_buttons(const BuilderHud& hud) {
  Ui& ui = hud.ui;
  constexpr ButtonStyle style{.text_size = 15, .width = Ui::fill};
  if (ui.button("Back to painting", style)) hud.frame.send(EditBattle{});
  if (ui.button("Fight again", style)) hud.frame.send(StartBattle{});
  if (ui.button("Look at the field", style)) hud.state.looks_at_field = true;
  if (ui.button("Leave", style)) hud.frame.requests.leave = true;
}

void show_result(const BuilderHud& hud, const BuiltBattle& battle, const HeadCount& began,
                 const HeadCount& left) {
  Ui& ui = hud.ui;
  const bool won = battle.winner < team_count;
  const std::uint64_t seconds = (battle.ended - battle.began) / ticks_per_second;
  const std::string_view how =
      battle.phase == BattlePhase::stalemate ? "The armies could not, or would not, reach each other. " : "";
  ui.menu(hud.state.menu, [&] {
    ui.panel(Anchor::centre,
             {.width = 640, .gap = 12, .padding = Vec2{26, 22}, .background = theme::panel.with_alpha(245)},
             [&] {
               ui.label(won ? fmt::format("{} wins", team_names[battle.winner]) : "A draw",
                        {40, won ? team_colors[battle.winner] : theme::accent, Align::centre, true});
               ui.paragraph(fmt::format("{}Still standing after {}:{:02}:", how, seconds / 60, seconds % 60),
                            {16, theme::faint, Align::centre});
               ui.row({.gap = 34}, [&] {
                 for (std::uint32_t team = 0; team < team_count; ++team)
                   ui.column({.width = Ui::fill, .height = 180, .gap = 3},
                             [&] { show_losses(hud, team, began, left); });
               });
               ui.row({.height = 40}, [&] { show_result_buttons(hud); });
             });
  });
}

}  // namespace

void show_builder_hud(const BuilderHud& hud) {
  const auto& battle = hud.frame.world.singleton<BuiltBattle>();
  HeadCount painted;
  painted.fill(std::vector<std::uint64_t>(hud.types.size()));
  HeadCount living = painted;
  if (battle.phase != BattlePhase::fighting)
    battle.plan.each_unit(
        [&](Vec2 /*at*/, std::uint32_t type, std::uint32_t team) { ++painted[team][type]; });
  hud.frame.world.each([&](Unit unit, Team team) { ++living[team.number][unit.type]; });

  show_strength(hud, battle.phase == BattlePhase::painting ? painted : living);
  if (hud.frame.replaying || hud.frame.inspected || hud.frame.shell->has_menu_open()) return;
  if (hud.ui.button(box_at({hud.ui.size().x - 78, 8}, {70, 30}), "Menu", {.text_size = 15}))
    hud.frame.shell->open(GameShell::Menu::pause);
  if (battle.phase == BattlePhase::painting) {
    show_layouts(hud);
    show_painting_bar(hud, battle);
  } else if (battle.is_over() && !hud.state.looks_at_field) {
    show_result(hud, battle, painted, living);
  } else {
    show_fighting_bar(hud, battle);
  }
  if (hud.state.notice_seconds > 0)
    hud.ui.panel({Anchor::top, {0, 70}}, {}, [&] { hud.ui.label(hud.state.notice, {18, theme::warning}); });
}

}  // namespace sandbox
