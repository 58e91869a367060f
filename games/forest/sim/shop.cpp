// The rules of placing, selling, upgrading and the blast.
#include "forest/sim/commands.hpp"

namespace forest {
namespace {

Refusal check_turn(const Match& match, std::uint32_t player) {
  if (match.over) return "the match is over";
  if (player >= match.players.size()) return "there is no such player";
  return {};
}

Refusal check_cell(const Match& match, std::uint32_t player, Cell cell) {
  if (Refusal refusal = check_turn(match, player)) return refusal;
  if (!match.grid.has(cell)) return "the cell is off the grid";
  return {};
}

Refusal pay(Player& player, std::int64_t cost) {
  if (player.gold < cost) return "not enough gold";
  player.gold -= cost;
  return {};
}

}  // namespace

Refusal carry_out(World& world, const PlaceUnit& command) {
  auto& match = world.singleton<Match>();
  const Rules& rules = world.singleton<Rules>();
  if (Refusal refusal = check_cell(match, command.player, command.cell)) return refusal;
  const std::size_t type = find_id(rules.units, command.unit);
  if (type == rules.units.size()) return "there is no such unit type now";
  Player& player = match.players[command.player];
  std::uint32_t& cell = player.cells[match.grid.index_of(command.cell)];
  if (cell != empty_cell) return "the cell is taken";
  if (Refusal refusal = pay(player, rules.units[type].basic.cost)) return refusal;
  cell = static_cast<std::uint32_t>(type);
  return {};
}

Refusal carry_out(World& world, const SellUnit& command) {
  auto& match = world.singleton<Match>();
  if (Refusal refusal = check_cell(match, command.player, command.cell)) return refusal;
  Player& player = match.players[command.player];
  std::uint32_t& cell = player.cells[match.grid.index_of(command.cell)];
  if (cell == empty_cell) return "the cell is empty";
  player.gold += world.singleton<Rules>().refund_for(std::exchange(cell, empty_cell));
  return {};
}

Refusal carry_out(World& world, const BuyUpgrade& command) {
  auto& match = world.singleton<Match>();
  const std::vector<Upgrade>& upgrades = world.singleton<Rules>().upgrades;
  if (Refusal refusal = check_turn(match, command.player)) return refusal;
  const std::size_t index = find_id(upgrades, command.upgrade);
  if (index == upgrades.size()) return "there is no such upgrade now";
  Player& player = match.players[command.player];
  if (player.levels[index] >= upgrades[index].levels) return "the upgrade is at its highest level";
  if (Refusal refusal = pay(player, upgrades[index].cost_at(player.levels[index]))) return refusal;
  ++player.levels[index];
  return {};
}

Refusal carry_out(World& world, const Blast& command) {
  auto& match = world.singleton<Match>();
  if (Refusal refusal = check_turn(match, command.player)) return refusal;
  Player& player = match.players[command.player];
  if (player.blasts == 0) return "no blast is left";
  bool any = false;
  world.each([&](Health& health, Position position, Team team, With<Unit>) {
    if (team.number == player.team || past_middle(world, team.number, position.at) <= 0 || health.left <= 0)
      return;
    health.left = 0;
    any = true;
  });
  if (!any) return "no enemy is on this half of the lane";
  --player.blasts;
  return {};
}

}  // namespace forest
