// Lines of text for the player: what a click does, what went wrong, and the first match's hints.
#include <fmt/core.h>

#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

// Returns its height.
float show_card(Ui& ui, float bottom, std::string_view text, const TextStyle& style) {
  constexpr float widest = 680;
  const float width = min(text_width(text, style) + 1, widest);
  const float height = static_cast<float>(wrap_text(text, width, style).size()) * style.size * 1.25F + 12;
  const float middle = ui.size().x / 2;
  ui.rectangle(box_at({middle - width / 2 - 14, bottom - height}, {width + 28, height}), theme::panel, 9);
  ui.paragraph({middle, bottom - height + 8}, width, text, style);
  return height + 6;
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
          hud.match.wave_ticks / ticks_per_second, hud.sets_speed() ? " Space hurries the clock." : "");
    case 1:
      return fights ? "Point at the units on the enemy's grid to see what beats them, and buy that. F "
                      "follows the fight."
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
  float bottom = hud.ui.size().y - (hud.state.player ? shop_height : 0) - 6;
  if (hud.state.player && !hud.match.over) {
    const std::string click =
        fmt::format("Click the grid to place: {}. Right click sells.", hud.name_of(hud.state.type));
    bottom -= show_card(hud.ui, bottom, click, {14, theme::faint, Align::centre});
    const std::string hint = hint_for(hud, hud.match.players[*hud.state.player]);
    if (hud.state.preferences.hints && !hint.empty())
      bottom -= show_card(hud.ui, bottom, hint, {19, theme::text, Align::centre});
  }
  if (notice.seconds_left > 0)
    show_card(hud.ui, bottom, notice.text, {17, notice.bad ? theme::warning : theme::accent, Align::centre});
}

}  // namespace forest
