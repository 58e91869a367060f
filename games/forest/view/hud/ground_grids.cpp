// The core game's grids, which lie on the ground: their labels, and a figure in each cell.
#include <fmt/core.h>

#include "forest/view/hud/wording.hpp"

namespace forest {
namespace {

void tint_ground(Hud& hud, Box box, Color color) {
  const auto a = hud.on_screen(box.low);
  const auto b = hud.on_screen({box.high.x, box.low.y});
  const auto c = hud.on_screen(box.high);
  const auto d = hud.on_screen({box.low.x, box.high.y});
  if (a && b && c && d) hud.ui.polygon({*a, *b, *c, *d}, color);
}

void add_preview(Hud& hud, PlayerCell place, std::size_t type, Color color) {
  const std::uint32_t team = hud.match.players[place.player].team;
  const Box cell = hud.layout.box_of(place);
  const std::uint32_t shown = std::min(hud.rules.units[type].squad, 4U);
  for (std::uint32_t member = 0; member < shown; ++member) {
    const Vec2 quarter{member % 2 == 0 ? -0.22F : 0.22F, member < 2 ? -0.22F : 0.22F};
    hud.unit_renderer.add_figure(
        hud.frame, type, team,
        {cell.centre() + (shown > 1 ? quarter * cell.size().x : Vec2{}), {0, forward_of(team)}, color});
  }
}

void show_grid(Hud& hud, std::uint32_t number) {
  const Player& player = hud.match.players[number];
  for (std::size_t index = 0; index < player.cells.size(); ++index) {
    if (player.cells[index] != empty_cell)
      add_preview(hud, {number, hud.match.grid.cell_at(index)}, player.cells[index],
                  team_colors[player.team]);
  }

  const Box box = hud.layout.grids()[number];
  if (hud.state.player == number &&
      std::ranges::count(player.cells, empty_cell) == std::ssize(player.cells)) {
    const double pulse = 1 + std::sin(hud.frame.seconds() * 5);
    tint_ground(hud, box, Color::hex(0xffc400).with_alpha(static_cast<std::uint8_t>(20 + 45 * pulse)));
  }

  // In a team, the grids lie too close together for labels between them, or for every computer to have one.
  const bool in_team = hud.match.players.size() > team_count;
  const std::optional<Vec2> at = hud.on_screen({in_team ? box.centre().x : box.low.x - 0.9F, box.centre().y});
  if (!at || (player.bot != Bot::none && in_team)) return;
  std::string label = hud.name_of_player(number);
  if (label == "You" && hud.commands(number)) label = "Your grid";
  for (std::size_t index = 0; index < player.levels.size() && !in_team; ++index) {
    if (player.levels[index] > 0)
      label += fmt::format(" · {} {}", title_of(hud.rules.upgrades[index]), player.levels[index]);
  }
  const TextStyle style{13, theme::text, Align::centre};
  const Vec2 size{text_width(label, style) + 14, 19};
  // A label stays whole while its grid is in view.
  const bool in_view = at->x > 0 && at->x < hud.ui.size().x;
  const float x = in_view ? clamp(at->x, size.x / 2 + 4, hud.ui.size().x - size.x / 2 - 4) : at->x;
  hud.ui.rectangle(Box::around({x, at->y + size.y / 2}, size), theme::panel, 6);
  hud.ui.text({x, at->y + 3}, label, style);
}

void light_cell(Hud& hud, PlayerCell place) {
  const Player& player = hud.match.players[place.player];
  const Box cell = hud.layout.box_of(place);
  if (player.cells[hud.match.grid.index_of(place.cell)] != empty_cell || hud.state.dragged)
    return tint_ground(hud, cell, theme::text.with_alpha(60));
  if (!hud.commands(place.player)) return;
  const bool affordable = hud.rules.units[hud.state.type].basic.cost <= player.gold;
  tint_ground(hud, cell, (affordable ? theme::accent : theme::warning).with_alpha(90));
  if (affordable) add_preview(hud, place, hud.state.type, Color::hex(0xf2f0e6));
}

}  // namespace

void show_ground_grids(Hud& hud) {
  hud.ui.set_order(-1);
  for (std::uint32_t player = 0; player < hud.layout.grids().size(); ++player) show_grid(hud, player);
  const Input& input = hud.frame.input;
  const std::optional<Vec2> ground = hud.field_camera.camera().ground_at(input.mouse, input.size);
  const std::optional<PlayerCell> place = ground ? hud.layout.cell_under(*ground) : std::nullopt;
  if (place && !hud.ui.covers_mouse()) {
    light_cell(hud, *place);
    point_at_cell(hud, *place);
  }
  hud.ui.set_order(0);
}

}  // namespace forest
