// The cells that a straight line passes through.
#pragma once

#include "muster/navigation/nav_grid.hpp"

namespace muster::detail {

constexpr Vec2 corner_of(GridCell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
constexpr Vec2 middle_of(GridCell cell) { return corner_of(cell) + Vec2{0.5F, 0.5F}; }

/// For a point in cells, which may be anywhere.
inline GridCell cell_under(Vec2 point) {
  constexpr float furthest = 1e9F;
  const Vec2 held = clamp(point, {{-furthest, -furthest}, {furthest, furthest}});
  const GridCell cut{static_cast<std::int32_t>(held.x), static_cast<std::int32_t>(held.y)};
  return {cut.x - (held.x < corner_of(cut).x ? 1 : 0), cut.y - (held.y < corner_of(cut).y ? 1 : 0)};
}

/// Whether `passes(GridCell)` holds for each cell between two points, which are in cells. Each of them shares
/// a side with the last, and they are the same from either end.
template <class Passes>
bool all_along(Vec2 from, Vec2 to, const Passes& passes) {
  if (to.x < from.x) std::swap(from, to);
  GridCell cell = cell_under(from);
  const GridCell last = cell_under(to);
  const auto across = static_cast<double>(to.x - from.x);
  const double along = std::abs(static_cast<double>(to.y - from.y));
  const std::int32_t down = to.y < from.y ? -1 : 1;

  // Negative while the line meets the next column before the next row.
  const double to_row = std::abs(cell.y + (down > 0 ? 1 : 0) - static_cast<double>(from.y));
  double lead = (cell.x + 1 - static_cast<double>(from.x)) * along - to_row * across;
  while (passes(cell)) {
    if (cell == last) return true;
    if (cell.y == last.y || (lead < 0 && cell.x != last.x)) {
      ++cell.x;
      lead += along;
    } else {
      cell.y += down;
      lead -= across;
    }
  }
  return false;
}

}  // namespace muster::detail
