// Open ground as runs along its rows, and the connected regions that they make.
#pragma once

#include <optional>
#include <span>

#include "muster/navigation/nav_grid.hpp"

namespace muster::detail {

class Regions {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  explicit Regions(std::int32_t rows) : rows_(rows) {}

  /// A cost of 0 is a wall.
  void set_row(std::int32_t row, std::span<const std::uint8_t> costs);

  /// The open cell that is nearest to a point.
  std::optional<GridCell> nearest(Vec2 point) const;

  /// The functions below need this after any `set_row`.
  void connect();

  /// `none` for a wall.
  std::uint32_t region_at(GridCell cell) const;

  /// Adds those that have a cell in the box, some more than once.
  void list_regions(GridBox box, std::vector<std::uint32_t>& regions) const;

  /// The cell of a region that is nearest to a box, and of those the nearest to its middle.
  GridCell nearest_in(std::uint32_t region, GridBox box) const;

 private:
  struct Run {
    std::int16_t begin;
    std::int16_t end;
  };

  /// A run, by its number among all. A region has the number of its first run.
  struct Link {
    std::uint32_t region;
    std::uint32_t next;  // in the region
    Run run;
    std::int32_t row;
  };

  std::uint32_t root_of(std::uint32_t run);
  std::size_t first_run_past(std::int32_t row, std::int32_t column) const;

  std::vector<std::vector<Run>> rows_;
  std::vector<std::uint32_t> row_starts_;
  std::vector<Link> links_;
  bool connected_ = false;
};

}  // namespace muster::detail
