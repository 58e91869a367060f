#include "muster/navigation/nav_grid.hpp"

#include "simulation/navigation/clearance.hpp"

namespace muster {

NavGrid NavGrid::open(std::int32_t width, std::int32_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > longest_side)
    misuse({"each side of a NavGrid must be from 1 to ", std::to_string(longest_side), " cells"});
  return {width, height, std::vector(static_cast<std::size_t>(width) * height, open_ground())};
}

void NavGrid::fill(GridBox box, NavCell cell) {
  detail::require_sound(*this);
  overlap(box, bounds()).each([&](GridCell at) { cells[at.y * width + at.x] = cell; });
}

bool NavGrid::in_sight(Vec2 from, Vec2 to) const {
  return detail::all_along((from - origin) / cell_size, (to - origin) / cell_size,
                           [this](GridCell cell) { return at(cell) != NavCell::wall; });
}

bool NavGrid::is_clear(Vec2 from, Vec2 to) const {
  return detail::all_along((from - origin) / cell_size, (to - origin) / cell_size,
                           [this](GridCell cell) { return is_open(at(cell)); });
}

bool NavGrid::is_sound() const {
  // Further out, a float could not tell the two sides of a wall's edge apart.
  constexpr float furthest_in_cells = 16384;
  return std::min(width, height) >= 1 && std::max(width, height) <= longest_side &&
         cells.size() == bounds().count() && cell_size >= 1e-3F && cell_size <= 1e6F &&
         std::abs(origin.x) <= furthest_in_cells * cell_size &&
         std::abs(origin.y) <= furthest_in_cells * cell_size;
}

}  // namespace muster
