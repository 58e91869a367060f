// Lines of text for the player: what a click does, what went wrong, and the first match's hints.
#include <fmt/core.h>

#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

// `lift` is its distance from the bottom of the window. Returns how much higher the next card goes.
float show_card(Ui& ui, float lift, std::string_view text, const TextStyle& style) {
  const UiLayout layout{.max_width = 708, .padding = Vec2{14, 8}, .background = theme::panel};
  return ui.column({Anchor::bottom, {0, lift}}, layout, [&] { ui.paragraph(text, style); }).size().y + 6;
}

std::string hint_for(const Hud& hud, const Player& player) {
  const bool fights = hud.setup.attackable_bases;
  if (std::ranges::count(player.cells, empty_cell) == std::ssize(player.cells)) {
    return std::string(fights ? "Fell the enemy's great tree. " : "") +
           "Choose a unit below, then click a cell of the glowing grid to buy it.";
  }
  switch (hud.match.waves) {
    case 0:
      return fmt::format(
          "Every {} seconds a copy of your grid marches out, and you get more gold. Put tough units nearest "
          "the enemy.{}",
          hud.match.wave_ticks / ticks_per_second,
          hud.sets_speed() ? ' ' + hud.frame.input.name_of(actions::next_speed) + " hurries the clock." : "");
    case 1:
      return fights ? fmt::format(
                          "Point at the units on the enemy's grid to see what beats them, and buy that. {} "
                          "follows the fight.",
                          hud.frame.input.name_of(actions::follow))
                    : "";
    case 2:
      return fights ? "The team that pushes past the flag holds the middle, and earns a little more." : "";
    case 3:
      return hud.rules.upgrades.empty() ? "" : "Upgrades, on the right of the shop, help every later wave.";
    default: return "";
  }
}

}  // namespace

void show_hints(Hud& hud, const Notice& notice) {
  float lift = (hud.state.player ? shop_height : 0) + 6;
  if (hud.state.player && !hud.match.over) {
    const std::string click =
        fmt::format("Click the grid to place: {}. Right click sells.", hud.name_of(hud.state.type));
    lift += show_card(hud.ui, lift, click, {14, theme::faint, Align::centre});
    const std::string hint = hint_for(hud, hud.match.players[*hud.state.player]);
    if (hud.state.preferences.hints && !hint.empty())
      lift += show_card(hud.ui, lift, hint, {19, theme::text, Align::centre});
  }
  if (notice.seconds_left > 0)
    show_card(hud.ui, lift, notice.text, {17, notice.bad ? theme::warning : theme::accent, Align::centre});
}

}  // namespace forest
