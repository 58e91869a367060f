// The menu: the next match, switches, the table of counters and the keys. A local game stands still while it
// is open.
#include <fmt/core.h>

#include "muster/ui/widgets.hpp"

#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

constexpr TextStyle heading{15, theme::faint};
constexpr float column_width = 340;

Box third_at(Vec2 pen, std::size_t place) {
  return box_at(pen + Vec2{116 * static_cast<float>(place), 0}, {108, 36});
}
Box whole_at(Vec2 pen) { return box_at(pen, {column_width, 38}); }

void show_next_match(Hud& hud, Vec2 pen) {
  Ui& ui = hud.ui;
  HudState& state = hud.state;
  ui.text(pen, "The next match", heading);
  pen.y += 26;
  for (std::size_t level = 1; level < bot_names.size(); ++level) {
    const Ui::Look look{.chosen = state.next_opponent == static_cast<Bot>(level),
                        .enabled = state.next_opponent != Bot::none};
    if (ui.button(third_at(pen, level - 1), capitalised(bot_names[level]), look))
      state.next_opponent = static_cast<Bot>(level);
  }
  pen.y += 46;
  const Map& map = hud.setup.maps[state.next_map];
  if (ui.button(whole_at(pen), fmt::format("Map: {}  ▶", map.name.empty() ? map.id : map.name))) {
    state.next_map = (state.next_map + 1) % hud.setup.maps.size();
  }
  pen.y += 46;
  state.restart = ui.button(whole_at(pen), "Start it") || state.restart;
}

void show_peers(Hud& hud, Vec2 pen) {
  const Party& party = *hud.frame.party;
  hud.ui.text(pen, "The match goes on behind this menu", heading);
  std::string names;
  for (const Peer& member : party.members) names += (names.empty() ? "" : ", ") + member.name;
  const TextStyle style{16, theme::text};
  hud.ui.paragraph(pen + Vec2{0, 26}, column_width, shortened("Here: " + names, 3 * column_width, style),
                   style);
  hud.ui.text(pen + Vec2{0, 156},
              party.hosting ? "If you leave, it ends for everyone." : "If you leave, the others play on.",
              heading);
}

void show_choices(Hud& hud, Vec2 pen) {
  Ui& ui = hud.ui;
  HudState& state = hud.state;
  if (ui.button(whole_at(pen), "Resume")) state.menu_open = false;
  pen.y += 48;
  Preferences& preferences = state.preferences;
  std::size_t place = 0;
  for (const auto& [name, on] : {std::pair{"Debris", &preferences.debris},
                                 {"Sound", &preferences.sound},
                                 {"Hints", &preferences.hints}}) {
    if (ui.button(third_at(pen, place++), fmt::format("{} {}", name, *on ? "on" : "off"), {.text_size = 15}))
      *on = !*on;
  }

  pen.y += 62;
  (hud.frame.party != nullptr ? show_peers : show_next_match)(hud, pen);
  pen.y += 184;
  if (ui.button(whole_at(pen), "Leave the game")) hud.frame.requests.leave = true;
}

void show_counters(Hud& hud, Vec2 pen) {
  const auto at = [&](std::size_t column, std::size_t row) {
    return pen + Vec2{static_cast<float>(column) * 88 + 40, static_cast<float>(row) * 24 + 26};
  };
  hud.ui.text(pen, "Damage against armour", heading);
  for (std::size_t armour = 1; armour < armour_type_names.size(); ++armour) {
    hud.ui.text(at(armour, 0), armour_type_names[armour], {16, theme::text, Align::centre});
    for (std::size_t damage = 1; damage < damage_type_names.size(); ++damage) {
      if (armour == 1) hud.ui.text({pen.x, at(0, damage).y}, damage_type_names[damage], {16, theme::text});
      const float share = hud.rules.counters[armour].shares[damage];
      const Color plain_or_weak = share < 1 ? theme::warning : theme::faint;
      hud.ui.text(at(armour, damage), fmt::format("{:.0f}%", share * 100),
                  {16, share > 1 ? theme::accent : plain_or_weak, Align::centre});
    }
  }
}

void show_keys(Hud& hud, Vec2 pen) {
  Ui& ui = hud.ui;
  const bool alone = hud.frame.party == nullptr;
  ui.text(pen, "Keys", heading);
  for (const auto& [effect, keys] : {std::pair{"Choose a unit", "1 to 9"},
                                     {"Place, sell", "click, right click"},
                                     {"Speed", hud.sets_speed() ? "Space, + and −" : "the host sets it"},
                                     {"Pause", hud.sets_speed() ? "P" : "the host does"},
                                     {"Pan", "WASD, right drag"},
                                     {"Turn, zoom", "Q, E or drag; wheel"},
                                     {"Follow the fight, see all", "F, Home"},
                                     {alone ? "Inspect, save, load" : "Save", alone ? "F1, F5, F9" : "F5"}}) {
    pen.y += 22;
    ui.text(pen, effect, {16, theme::text});
    ui.text(pen + Vec2{column_width, 0}, keys, {16, theme::accent, Align::right});
  }
}

}  // namespace

void show_menu(Hud& hud) {
  Ui& ui = hud.ui;
  const Box panel = Box::around(ui.size() / 2 - Vec2{0, 24}, {2 * column_width + 100, 440});
  ui.panel(panel, theme::panel.with_alpha(248));
  const Vec2 corner = panel.low + Vec2{28, 20};
  ui.text(corner, "Happy Forest", {32, theme::accent, Align::left, true});
  ui.text({panel.high.x - 28, corner.y + 10}, fmt::format("seed {}", hud.frame.seed()),
          {14, theme::faint, Align::right});
  show_choices(hud, corner + Vec2{0, 58});
  show_counters(hud, corner + Vec2{column_width + 44, 58});
  show_keys(hud, corner + Vec2{column_width + 44, 204});
}

}  // namespace forest
