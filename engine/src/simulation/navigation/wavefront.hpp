// The search behind flow fields and paths: a wave from the goal, which can stop and go on at any step.
#pragma once

#include "muster/navigation/flow_fields.hpp"

#include "simulation/navigation/clearance.hpp"
#include "simulation/navigation/kernels.hpp"

namespace muster::detail {

using flow::cell_cost;
inline constexpr std::uint32_t longest_way = 0x7000'0000;

/// The box around a plan's goal and seeds.
GridBox goal_bounds(const SearchPlan& plan);

/// The cost of a straight line to one box from the furthest cell of another.
std::uint32_t straight_cost(GridBox from, GridBox to);
inline std::uint32_t straight_cost(const SearchPlan& plan) {
  return straight_cost(plan.toward, goal_bounds(plan));
}

/// How much more than that a first search allows. Most ways over ground with scattered walls need no more.
inline std::uint32_t first_detour(const SearchPlan& plan) { return straight_cost(plan) / 16 + 8 * cell_cost; }

/// Adds to the plan's seeds, for each region that has a wanted cell and no goal, its cell that is nearest to
/// the goal. Returns those, sorted. The plan must have a goal or a seed.
std::vector<GridCell> add_stand_ins(SearchPlan& plan, const Regions& regions,
                                    std::span<const GridCell> wanted);

/// Dijkstra's search on buckets, but a cell's cost comes from between two neighbours, one beside it and one
/// diagonal. So the wave is round, and ways run at any angle. Each cell is settled once, in one step.
class Wavefront {
 public:
  /// The map must stay as it is until the search ends.
  void start(const ClearanceMap& map, const SearchPlan& plan);

  /// Takes so many steps, and those that are left of the wave's present ring. Returns how many that was.
  std::uint64_t advance(std::uint64_t least_steps, Simd simd);
  bool finished() const { return waiting_ == 0; }

  /// After a search that left out a wanted cell: makes `plan` look further, and returns true.
  bool widen_for(SearchPlan& plan, std::span<const GridCell> wanted) const;

  /// Over `longest_way` where it has not been.
  std::uint32_t cost_at(GridCell cell) const {
    return map_->bounds().contains(cell) ? costs_[map_->index_of(cell)] : flow::unseen;
  }

  /// A code for each cell of the box, which must lie on the map.
  void copy_flow(GridBox box, std::vector<std::uint8_t>& codes) const;

  /// Calls `visit(number, cells)` for each sector that it has touched. They are numbered row by row.
  void each_touched(FunctionRef<void(std::size_t, GridBox)> visit) const;

 private:
  static constexpr std::uint32_t bucket_width = cell_cost / 4;
  static constexpr std::size_t ring = 1024;

  /// Its cells are packed, with the row in the high half.
  struct Bucket {
    std::vector<std::uint32_t> cells;
    std::size_t size = 0;

    std::uint32_t* room_for(std::size_t more) {
      if (cells.size() < size + more + nav_lanes) [[unlikely]]
        cells.resize(2 * (size + more + nav_lanes));
      return cells.data() + size;
    }
  };

  void clear(const ClearanceMap& map);
  void seed(GridCell cell);
  void settle(std::span<const std::uint32_t> cells);
  void put_off(std::uint32_t cell, std::uint32_t bucket);
  bool sees_goal(GridCell cell, std::size_t index) const;

  const ClearanceMap* map_ = nullptr;
  GridBox bounds_;
  GridBox goal_;
  GridBox toward_;
  std::uint32_t longest_ = 0;

  Scratch<std::uint32_t> costs_;
  Scratch<std::uint8_t> codes_;
  std::vector<std::uint8_t> touched_;
  std::int32_t sectors_across_ = 0;

  std::vector<Bucket> buckets_;
  std::vector<std::uint32_t> new_costs_;  // for each cell of one bucket
  std::vector<std::uint32_t> new_codes_;
  std::uint32_t now_ = 0;  // the bucket being emptied
  std::size_t waiting_ = 0;
};

}  // namespace muster::detail
