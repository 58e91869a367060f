// New rules in the middle of a match. Types and upgrades are matched by id, and units keep their stats.
#include "forest/sim/bases.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/ledger.hpp"
#include "forest/sim/units.hpp"
#include "forest/sim/unlocks.hpp"

namespace forest {

Refusal carry_out(World& world, const Reload& command) {
  const Rules& old = world.singleton<Rules>();
  const Rules& fresh = command.rules;
  std::vector<std::uint32_t> new_types;
  for (const UnitRules& unit : old.units) {
    const std::size_t type = find_id(fresh.units, unit.basic.id);
    new_types.push_back(type < fresh.units.size() ? static_cast<std::uint32_t>(type) : empty_cell);
  }

  auto& match = world.singleton<Match>();
  for (Player& player : match.players) {
    player.undo.clear();
    for (std::size_t cell = 0; cell < player.cells.size(); ++cell) {
      std::uint32_t& type = player.cells[cell];
      if (type == empty_cell) continue;
      if (new_types[type] == empty_cell) {
        player.gold += worth_of(old, player, cell);
        player.squads[cell] = 0;
      }
      type = new_types[type];
    }
    std::vector<std::uint32_t> levels;
    for (const Upgrade& upgrade : fresh.upgrades) {
      const std::size_t index = find_id(old.upgrades, upgrade.id);
      levels.push_back(index < old.upgrades.size() ? std::min(player.levels[index], upgrade.levels) : 0);
    }
    player.levels = std::move(levels);
  }

  std::vector<Entity> gone;
  world.each([&](Entity self, Unit& unit) {
    unit.type = new_types[unit.type];
    if (unit.type == empty_cell) gone.push_back(self);
  });
  world.destroy(gone);
  for (const auto& prefabs : world.singleton<Roster>().prefabs) world.destroy(prefabs);

  renumber_ledger(world, new_types, fresh.units.size());

  world.set_singleton(fresh);
  grant_timed_upgrades(world);
  add_prefabs(world);
  arm_bases(world);
  ++match.reloads;
  return {};
}

}  // namespace forest
