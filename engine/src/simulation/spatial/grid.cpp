#include "muster/spatial/detail/grid.hpp"

#include <bit>

namespace muster::detail {
namespace {

constexpr float smallest_cell = 1e-6F;
constexpr float largest_cell = 1e30F;
constexpr float highest_coordinate = 0x1p24F;

GridAxis axis_over(float scaled_extent) {
  const float last = std::floor(clamp(scaled_extent, 0, highest_coordinate));
  return {last, static_cast<std::uint32_t>(last) + 1};
}

}  // namespace

Grid Grid::over(Box box, float cell, std::size_t points) {
  const Vec2 size = box.size();
  cell = clamp(max(cell, max(size.x, size.y) / highest_coordinate), smallest_cell, largest_cell);
  Grid grid{box, cell, 1 / cell, axis_over(size.x / cell), axis_over(size.y / cell)};
  while (std::size_t{grid.x.cells} * grid.y.cells > most_cells(points)) {
    GridAxis& longer = grid.x.cells > grid.y.cells ? grid.x : grid.y;
    longer.cells = std::bit_floor(longer.cells - 1);
    longer.mask = longer.cells - 1;
  }
  const auto is_plain = [](GridAxis axis) {
    return axis.mask == ~0U && axis.cells >= 3 && axis.cells <= 16384;
  };
  if (is_plain(grid.x) && is_plain(grid.y)) grid.next_cells_reach = 0.98F * cell;
  return grid;
}

float choose_cell(Box box, std::size_t points, float reach) {
  const Vec2 size = box.size();
  const float cells = max(static_cast<float>(points) / points_per_cell, 1);
  const float if_even = max(std::sqrt(size.x * size.y / cells), max(size.x, size.y) / cells);
  // The points may be bunched in a small part of the box, so the box alone could make cells far too large.
  return min(if_even, 2 * reach);
}

}  // namespace muster::detail
