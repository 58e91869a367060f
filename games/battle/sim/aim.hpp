// Units keep their target while they can, and otherwise take the nearest enemy in range.
#pragma once

#include "muster/spatial/neighbour_index.hpp"

#include "battle/sim/components.hpp"

namespace battle {

struct UnitGrid : NeighbourIndex {};
MUSTER_DERIVED(UnitGrid);

inline void index_units(Write<UnitGrid> grid,
                        Query<Position, Weapon, Team, const Sight*, const Flying*> units, Workers workers) {
  const auto place = [](Position position, Weapon weapon, Team team, const Sight* sight,
                        const Flying* flying) {
    return Placement{position.at, max(weapon.range, sight != nullptr ? sight->radius : 0),
                     layer_of(team.number, flying != nullptr)};
  };
  grid->rebuild(workers, units, place, UnitGrid::Keep::in_reach_of_other_layers);
}

inline void aim(Target& target, Position position, Weapon weapon, Team team, const Prey* prey,
                Lookup<Position> positions, Read<UnitGrid> grid) {
  const std::optional<Position> held = positions.find(target.who);
  if (held && distance_squared(held->at, position.at) <= weapon.range * weapon.range) return;
  target.who = grid->nearest(position.at, weapon.range, prey_of(team.number, prey));
}

}  // namespace battle
