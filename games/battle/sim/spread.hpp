// Places for a block of units.
#pragma once

#include "muster/navigation/nav_grid.hpp"

#include "battle/sim/field.hpp"

namespace battle {

/// So many places in rows, evenly over the open ground in a box, or none if it has no such ground. Without a
/// grid, all ground is open.
std::vector<Vec2> spread_over(Box box, std::size_t count, const NavGrid* grid);

}  // namespace battle
