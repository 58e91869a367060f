// What the defenders can do: build, pull down, repair and recruit. A player's commands and the computer both
// do it here.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

/// Where new troops go.
inline constexpr Vec2 rally_point = keep_point + Vec2{0, 9};

/// The buildings of a kind from one cell to another: a line of walls, or else one whose middle is at `to`.
/// Those for which the ground is taken, or out of bounds, are left out.
std::vector<Building> plan_buildings(const NavGrid& grid, BuildingKind kind, GridCell from, GridCell to);

/// What `repair` would take.
std::int64_t repair_cost(const World& world);

void found_fort(World& world);
Refusal build(World& world, std::vector<Building> buildings);
Refusal demolish(World& world, GridBox cells);
Refusal repair(World& world);
Refusal recruit(World& world, SiegeUnit role);

/// A system. It clears what has fallen, and tells the horde's fields how strong the rest is.
void crumble(Query<Building, Health> buildings, Write<NavGrid> grid, Write<Fort> fort, Commands commands,
             Events<BuildingFell> falls);

}  // namespace sandbox
