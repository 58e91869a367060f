// How one layer of a neighbour index divides the plane into cells.
#pragma once

#include <cstdint>
#include <limits>

#include "muster/core/math.hpp"

namespace muster::detail {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr Box no_box{{infinity, infinity}, {-infinity, -infinity}};

/// In an even crowd.
inline constexpr float points_per_cell = 2;

/// How far along an axis a point can be and still pass the test dx * dx + dy * dy <= radius * radius in
/// floats.
constexpr float rounded_up(float radius) { return radius * 1.00001F + 1e-18F; }

/// Cells along one axis. Where there would be too many, they wrap around: distant places share a cell, which
/// bounds memory and still keeps a crowd spread over many cells, however far away a straggler is.
struct GridAxis {
  float last = 0;            // the highest coordinate, before wrapping
  std::uint32_t cells = 1;   // a power of two, if it wraps
  std::uint32_t mask = ~0U;  // wraps a coordinate

  /// Never decreases as `scaled` grows, which is all that exact searches need of it.
  std::uint32_t coordinate(float scaled) const {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamp(scaled, 0, last)));
  }
};

struct Grid {
  Box box = no_box;  // holds all of the layer's indexed points
  float cell = 1;
  float per_cell = 1;  // 1 / cell
  GridAxis x;
  GridAxis y;
  std::uint32_t first_cell = 0;  // in the table that all layers share

  /// At most `most_cells(points)` cells of the given size over `box`, which must not be empty.
  static Grid over(Box box, float cell, std::size_t points);
  static constexpr std::size_t most_cells(std::size_t points) { return 2 * points + 16; }

  std::uint32_t cells() const { return x.cells * y.cells; }

  /// Calls `visit(begin, end)` with runs of cells that together hold every point in `area`, each cell once.
  template <class Visit>
  [[gnu::always_inline]] void for_each_run(Box area, Visit visit) const {
    const Vec2 low = (area.low - box.low) * per_cell;
    const Vec2 high = (area.high - box.low) * per_cell;
    const std::uint32_t left = x.coordinate(low.x);
    const std::uint32_t top = y.coordinate(low.y);
    const std::uint32_t columns = lesser(x.coordinate(high.x) - left + 1, x.cells);
    const std::uint32_t rows = lesser(y.coordinate(high.y) - top + 1, y.cells);
    const std::uint32_t begin = left & x.mask;
    const std::uint32_t end = lesser(begin + columns, x.cells);
    for (std::uint32_t row = top; row < top + rows; ++row) {
      const std::uint32_t row_start = first_cell + (row & y.mask) * x.cells;
      visit(row_start + begin, row_start + end);
      if (begin + columns > end) [[unlikely]] {
        visit(row_start, row_start + begin + columns - end);
      }
    }
  }

 private:
  static constexpr std::uint32_t lesser(std::uint32_t a, std::uint32_t b) { return a < b ? a : b; }
};

/// A cell size for `points` spread over `box` that are searched to about `reach`. It affects only speed.
float choose_cell(Box box, std::size_t points, float reach);

}  // namespace muster::detail
