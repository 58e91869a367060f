// The rules of buying, selling, moving, undoing and the blast.
#include "forest/sim/commands.hpp"
#include "forest/sim/unlocks.hpp"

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

Refusal check_taken_cell(const Match& match, std::uint32_t player, Cell cell) {
  if (Refusal refusal = check_cell(match, player, cell)) return refusal;
  if (match.players[player].cells[match.grid.index_of(cell)] == empty_cell) return "the cell is empty";
  return {};
}

/// Each step that can be undone begins with this, before it changes anything.
Refusal pay(Player& player, std::int64_t cost) {
  if (player.gold < cost) return "not enough gold";
  player.gold -= cost;
  if (player.undo.size() == most_undo_steps) player.undo.erase(player.undo.begin());
  player.undo.push_back({cost, player.cells, player.squads, player.levels});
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
  const std::size_t cell = match.grid.index_of(command.cell);
  if (player.cells[cell] != empty_cell) return "the cell is taken";
  if (!is_unlocked(rules, player, type))
    return "that unit needs tier " + std::to_string(tier_needed(rules, type));
  if (Refusal refusal = pay(player, rules.units[type].basic.cost)) return refusal;
  player.cells[cell] = static_cast<std::uint32_t>(type);
  player.squads[cell] = 1;
  return {};
}

Refusal carry_out(World& world, const SellUnit& command) {
  auto& match = world.singleton<Match>();
  if (Refusal refusal = check_taken_cell(match, command.player, command.cell)) return refusal;
  Player& player = match.players[command.player];
  const std::size_t cell = match.grid.index_of(command.cell);
  pay(player, -refund_of(world, player, cell));
  player.cells[cell] = empty_cell;
  player.squads[cell] = 0;
  return {};
}

Refusal carry_out(World& world, const Reinforce& command) {
  auto& match = world.singleton<Match>();
  const Rules& rules = world.singleton<Rules>();
  if (Refusal refusal = check_taken_cell(match, command.player, command.cell)) return refusal;
  Player& player = match.players[command.player];
  const std::size_t cell = match.grid.index_of(command.cell);
  if (2 * player.squads[cell] > squads_allowed(tier_of(rules, player)))
    return next_tier_upgrade(rules, player) ? "the cell holds more at the next tier" : "the cell is full";
  if (Refusal refusal = pay(player, worth_of(rules, player, cell))) return refusal;
  player.squads[cell] *= 2;
  return {};
}

Refusal carry_out(World& world, const MoveUnit& command) {
  auto& match = world.singleton<Match>();
  if (Refusal refusal = check_taken_cell(match, command.player, command.cell)) return refusal;
  if (Refusal refusal = check_cell(match, command.player, command.to)) return refusal;
  if (command.cell == command.to) return "the unit is there already";
  Player& player = match.players[command.player];
  const std::size_t from = match.grid.index_of(command.cell);
  const std::size_t to = match.grid.index_of(command.to);
  pay(player, 0);
  std::swap(player.cells[from], player.cells[to]);
  std::swap(player.squads[from], player.squads[to]);
  return {};
}

Refusal carry_out(World& world, const Undo& command) {
  auto& match = world.singleton<Match>();
  if (Refusal refusal = check_turn(match, command.player)) return refusal;
  Player& player = match.players[command.player];
  if (player.undo.empty()) return "nothing can be undone since the last wave left";
  UndoStep& step = player.undo.back();
  if (player.gold < -step.paid) return "not enough gold";  // after an edit
  player.gold += step.paid;
  player.cells = std::move(step.cells);
  player.squads = std::move(step.squads);
  player.levels = std::move(step.levels);
  player.undo.pop_back();
  return {};
}

Refusal carry_out(World& world, const BuyUpgrade& command) {
  auto& match = world.singleton<Match>();
  const std::vector<Upgrade>& upgrades = world.singleton<Rules>().upgrades;
  if (Refusal refusal = check_turn(match, command.player)) return refusal;
  const std::size_t index = find_id(upgrades, command.upgrade);
  if (index == upgrades.size()) return "there is no such upgrade now";
  Player& player = match.players[command.player];
  const Upgrade& upgrade = upgrades[index];
  if (!upgrade.is_for_sale() && std::ranges::count(boon_offer(world, player), index) == 0)
    return "that is not on offer";
  if (player.levels[index] >= upgrade.levels) return "the upgrade is at its highest level";
  if (Refusal refusal = pay(player, upgrade.is_for_sale() ? upgrade.cost_at(player.levels[index]) : 0))
    return refusal;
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
