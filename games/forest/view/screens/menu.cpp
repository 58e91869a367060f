// The menu: switches, what the player has gained, the table of counters and the keys.
#include <fmt/core.h>

#include "forest/view/screens/screens.hpp"

namespace forest {
namespace {

constexpr TextStyle heading{15, theme::faint};
constexpr TextStyle menu_text{16, theme::text};

// The boons that the player has taken, and how far the match has grown.
void show_gains(Hud& hud, const Player& player) {
  constexpr int most_lines = 8;
  int lines = 0;
  for (std::size_t index = 0; index < player.levels.size() && lines < most_lines; ++index) {
    const Upgrade& upgrade = hud.rules.upgrades[index];
    if (player.levels[index] == 0 ||
        (upgrade.kind != UpgradeKind::boon && upgrade.kind != UpgradeKind::growth))
      continue;
    ++lines;
    hud.ui.label(fmt::format("{} ×{}: {}", title_of(upgrade), player.levels[index], effect_of(hud, upgrade)),
                 {12, theme::faint});
  }
}

void show_peers(Ui& ui, const Party& party) {
  constexpr float three_lines = 1000;
  std::string names;
  for (const auto& member : party.members) names += (names.empty() ? "" : ", ") + member.name;
  ui.label("The match goes on behind this menu", heading);
  ui.paragraph(shortened("Here: " + names, three_lines, menu_text), menu_text);
  ui.label(party.hosting ? "If you leave, it ends for everyone." : "If you leave, the others play on.",
           heading);
}

void show_options(Hud& hud) {
  Ui& ui = hud.ui;
  if (ui.button("Resume")) hud.state.open(Dialog::none);
  ui.toggle("Debris", hud.state.preferences.debris, {.text_size = 15});
  ui.row({}, [&] {
    GameShell& shell = *hud.frame.shell;
    if (ui.button("Save", {.text_size = 15, .width = Ui::fill})) shell.open(GameShell::Menu::save);
    if (ui.button("Load", {.enabled = hud.frame.party == nullptr, .text_size = 15, .width = Ui::fill}))
      shell.open(GameShell::Menu::load);
    if (ui.button("Settings", {.text_size = 15, .width = Ui::fill})) shell.open(GameShell::Menu::settings);
  });
  if (hud.frame.party == nullptr && ui.button("New match")) hud.state.open(Dialog::start);
  if (hud.frame.party != nullptr) show_peers(ui, *hud.frame.party);
  if (hud.state.player) ui.column({.gap = 3}, [&] { show_gains(hud, hud.match.players[*hud.state.player]); });
  ui.space();
  if (ui.button("Leave the game")) hud.frame.requests.leave = true;
}

void show_damage_table(Ui& ui, const Rules& rules) {
  ui.label("Damage against armour", heading);
  ui.row({}, [&] {
    ui.space();
    for (std::size_t armour = 1; armour < armour_type_names.size(); ++armour)
      ui.label(armour_type_names[armour], {16, theme::text, Align::centre}, Ui::fill);
  });
  for (std::size_t damage = 1; damage < damage_type_names.size(); ++damage) {
    ui.row({}, [&] {
      ui.label(damage_type_names[damage], menu_text, Ui::fill);
      for (std::size_t armour = 1; armour < armour_type_names.size(); ++armour) {
        const float share = rules.counters[armour].shares[damage];
        const Color plain_or_weak = share < 1 ? theme::warning : theme::faint;
        ui.label(fmt::format("{:.0f}%", share * 100),
                 {16, share > 1 ? theme::accent : plain_or_weak, Align::centre}, Ui::fill);
      }
    });
  }
}

void show_keys(Hud& hud) {
  Ui& ui = hud.ui;
  const auto name = [&](const InputAction& action) { return hud.frame.input.name_of(action); };
  ui.label("Keys. The settings have the rest", heading);
  for (const auto& key : std::to_array<std::pair<const char*, std::string>>(
           {{"Choose a unit", "1 to 9"},
            {"Place, sell", "click, right click"},
            {"Double, move", "click a unit, drag it"},
            {"Undo, report", name(actions::undo) + ", " + name(actions::report)},
            {"Speed", hud.sets_speed() ? name(actions::next_speed) : "the host sets it"},
            {"Pause", hud.sets_speed() ? name(actions::pause) : "the host does"},
            {"Pan", hud.frame.input.name_of_direction() + ", right drag"},
            {"Turn, zoom", "drag, wheel"},
            {"Follow the fight, see all", name(actions::follow) + ", Home"},
            hud.frame.party == nullptr ? std::pair<const char*, std::string>{"Inspect", "F1"}
                                       : std::pair{"Chat", name(standard_actions::chat)}})) {
    ui.row({}, [&] {
      ui.label(key.first, menu_text, Ui::fill);
      ui.label(key.second, {16, theme::accent});
    });
  }
}

}  // namespace

void show_menu(Hud& hud) {
  Ui& ui = hud.ui;
  ui.panel(dialog_place, dialog_layout, [&] {
    ui.row({}, [&] {
      ui.label("Happy Forest", {32, theme::accent, Align::left, true}, Ui::fill);
      ui.label(fmt::format("seed {}", hud.frame.seed()), {14, theme::faint});
    });
    ui.row({.height = Ui::fill, .gap = 44}, [&] {
      ui.column({.width = Ui::fill, .gap = 10}, [&] { show_options(hud); });
      ui.column({.width = Ui::fill, .gap = 7}, [&] {
        show_damage_table(ui, hud.rules);
        ui.space();
        show_keys(hud);
      });
    });
  });
}

}  // namespace forest
