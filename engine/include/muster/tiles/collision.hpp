// Squares that move among a map's solid cells. Results are the same on every machine.
#pragma once

#include "muster/tiles/map.hpp"

namespace muster::tiles {

/// An axis-aligned square. `at` is its top left corner, and its side may be 0.
struct Square {
  Vec2 at;
  float side = 0;
};

/// The positions of its corner that keep a square inside the world. On an axis where it does not fit, only 0.
Box room_for(const Map& map, float side);

/// Whether it overlaps no solid cell. Touching one does not count.
bool is_free(const Map& map, Square square);

/// Moves the square by a step of any length, and returns its new corner. It slides along solid cells and the
/// edge of the world, and turns into a gap that it only just fits. Cells that it starts in do not block it.
Vec2 slide(const Map& map, Square square, Vec2 step);

/// The nearest position inside the world at which the square is free, if there is one. In isometric,
/// staggered and hexagonal maps it is accurate to half a cell.
std::optional<Vec2> nearest_free(const Map& map, Square square);

}  // namespace muster::tiles
