// A NavGrid as bodies of one size see it.
#pragma once

#include <memory>
#include <mutex>

#include "muster/navigation/agent.hpp"

#include "simulation/navigation/grid_line.hpp"
#include "simulation/navigation/regions.hpp"

namespace muster::detail {

/// Vectors gather four bytes at a time, so an array of bytes has this many more.
inline constexpr std::size_t gather_slack = 3;

/// Changes to a grid are tracked in squares of this many cells a side.
inline constexpr std::int32_t sector_side = 32;

inline void require_sound(const NavGrid& grid) {
  if (!grid.is_sound())
    misuse({"the NavGrid's cells do not fit its size, or its origin or cell_size is out of range"});
}

/// Calls `visit` for each sector in which two grids of the same size differ.
void each_changed_sector(const NavGrid& before, const NavGrid& after, FunctionRef<void(GridBox)> visit);

/// How many cells across a body needs.
inline std::uint8_t size_for(float radius, float cell_size = 1) {
  const float across = clamp(2 * (radius * (1 / cell_size)), 1, 2 * NavAgent::widest_in_cells);
  const auto whole = static_cast<std::uint8_t>(across);
  return static_cast<std::uint8_t>(whole + (static_cast<float>(whole) < across ? 1 : 0));
}

/// The range of a body's radius on the ClearanceMap of its size. The least keeps a centre clear of walls.
inline constexpr float least_map_radius = 0.05F;
inline constexpr float most_map_radius = 0.49F;

/// Takes points of the world to those of a ClearanceMap, which are in cells, and back.
struct MapFrame {
  MapFrame() = default;
  MapFrame(const NavGrid& grid, std::uint8_t size)
      : origin(grid.origin + Vec2{0.5F, 0.5F} * (static_cast<float>(size - 1) * grid.cell_size)),
        cell_size(grid.cell_size),
        per_cell(1 / grid.cell_size) {}

  Vec2 to_map(Vec2 point) const { return (point - origin) * per_cell; }
  Vec2 to_world(Vec2 point) const { return origin + point * cell_size; }

  Vec2 origin;
  float cell_size = 1;
  float per_cell = 1;
};

/// Each cell stands for the square of `size` cells that has it as its low corner, and is open if all of them
/// are. So on this map every body is at most one cell wide, and one search and one rule for walls serve all.
class ClearanceMap {
 public:
  ClearanceMap(const NavGrid& grid, std::uint8_t size, Travel travel);

  /// After those cells of the grid have changed.
  void refresh(const NavGrid& grid, GridBox changed);

  GridBox bounds() const { return bounds_; }

  /// The arrays have a border of walls, go row by row, and may be read four bytes at a time.
  std::int32_t stride() const { return stride_; }
  std::size_t index_of(GridCell cell) const {
    return static_cast<std::size_t>(cell.y + 1) * stride_ + cell.x + 1;
  }

  /// 0 for a wall.
  const std::vector<std::uint8_t>& costs() const { return costs_; }

  /// For each cell, a bit for itself and for each neighbour that is a wall. See `wall_bit`.
  const std::vector<std::uint16_t>& walls() const { return walls_; }
  static constexpr unsigned wall_bit(int right, int down) { return 1U << ((down + 1) * 3 + right + 1); }

  int cost_at(GridCell cell) const { return bounds_.contains(cell) ? costs_[index_of(cell)] : 0; }

  /// The open cell that is nearest to a point.
  std::optional<GridCell> nearest_open(Vec2 point) const { return regions_.nearest(point); }

  /// The open ground, in parts that no walk leaves. After a change, the first call must come from one thread.
  const Regions& regions() {
    regions_.connect();
    return regions_;
  }

 private:
  bool refresh_costs(const NavGrid& grid, GridBox box);
  void refresh_walls(GridBox box);

  GridBox bounds_;
  std::uint8_t size_;
  Travel travel_;
  std::int32_t stride_;
  std::vector<std::uint8_t> costs_;
  std::vector<std::uint16_t> walls_;
  Regions regions_;
};

/// The maps of one grid, each made when it is first asked for.
class ClearanceMaps {
 public:
  /// Returns whether the grid has changed. It compares every cell, so no way of changing one is missed.
  bool update(const NavGrid& grid);

  const NavGrid& grid() const { return grid_; }

  /// From any thread.
  ClearanceMap& get(std::uint8_t size, Travel travel);

 private:
  static constexpr std::size_t travels = 3;
  static constexpr auto sizes = static_cast<std::size_t>(2 * NavAgent::widest_in_cells);

  NavGrid grid_;
  std::array<std::unique_ptr<ClearanceMap>, sizes * travels> maps_;
  std::unique_ptr<std::mutex> making_ = std::make_unique<std::mutex>();
};

}  // namespace muster::detail
