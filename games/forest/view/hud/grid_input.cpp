// What the mouse does on a grid, in a panel or on the ground.
#include "forest/sim/commands.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {

void point_at_cell(Hud& hud, PlayerCell place) {
  const Player& player = hud.match.players[place.player];
  const std::uint32_t type = player.cells[hud.match.grid.index_of(place.cell)];
  hud.pointed.cell = place;
  if (type != empty_cell) hud.pointed.type = type;
  if (!hud.commands(place.player) || hud.match.over || hud.frame.replaying) return;
  hud.state.player = place.player;
  if (hud.frame.input.pressed(Button::right)) hud.send(SellUnit{place.player, place.cell});
  if (!hud.frame.input.pressed(Button::left)) return;
  if (type != empty_cell) {
    hud.state.dragged = place;
  } else {
    hud.send(PlaceUnit{place.player, place.cell, hud.rules.units[hud.state.type].basic.id});
  }
}

void end_drag(Hud& hud) {
  if (!hud.state.dragged || hud.frame.input.held(Button::left)) return;
  const PlayerCell from = *std::exchange(hud.state.dragged, std::nullopt);
  const std::optional<PlayerCell>& to = hud.pointed.cell;
  if (!to || to->player != from.player) return;
  const Player& player = hud.match.players[from.player];
  if (to->cell != from.cell) {
    hud.send(MoveUnit{from.player, from.cell, to->cell});
  } else if (tier_of(hud.rules, player) > 1 || next_tier_upgrade(hud.rules, player)) {
    hud.send(Reinforce{from.player, from.cell});
  } else {
    hud.send(
        PlaceUnit{from.player, from.cell, hud.rules.units[hud.state.type].basic.id});  // which says why not
  }
}

}  // namespace forest
