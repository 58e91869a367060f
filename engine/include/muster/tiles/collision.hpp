// Squares that move among a map's solid cells. Results are the same on every machine.
#pragma once

#include "muster/tiles/map.hpp"

namespace muster::tiles {

/// `at` is its top left corner. Its side may be 0.
struct Square {
  Vec2 at;
  float side = 0;
};

/// Where its corner may be. On an axis where the world is too small for it, that is only 0.
Box room_for(const Map& map, float side);

/// Whether it overlaps no solid cell. Touching one does not count.
bool is_free(const Map& map, Square square);

/// Where its corner is after a step of any length, sliding along solid cells and the edge of the world.
/// Pushed along a wall, it turns into a gap that it only just fits. Cells that it starts in do not hold it.
Vec2 slide(const Map& map, Square square, Vec2 step);

/// The nearest corner inside the world at which it is free, if there is any. Among diamonds and hexagons it
/// is found to within half a cell.
std::optional<Vec2> nearest_free(const Map& map, Square square);

}  // namespace muster::tiles
