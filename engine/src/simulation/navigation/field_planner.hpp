// Decides which flow fields to search for, and spreads that work over ticks, by count.
#pragma once

#include "simulation/navigation/wavefront.hpp"

namespace muster::detail {

/// The key of the field that an agent follows to a place or a set, on this grid or none.
FieldKey key_of(const NavAgent& agent, const NavGrid* grid);

/// Null if there is none.
const FlowField* find_field(const FlowFields& state, const FieldKey& key);

inline std::uint8_t flow_code(const FlowField& field, GridCell cell) {
  if (!field.known.contains(cell)) return flow::unknown;
  return field.flow[(cell.y - field.known.low.y) * field.known.columns() + cell.x - field.known.low.x];
}

/// Some agents who follow one field, as they were found in this tick.
struct Followers {
  FieldKey key;
  std::uint32_t count = 0;
  GridBox box = {};
  GridCell sample = {};
  std::optional<GridCell> lost = {};  // one who stands where the field says nothing
  float settled = 0;
};

/// Where a NavTarget is.
struct TargetPlace {
  std::uint16_t set;
  Vec2 at;
};

class FieldPlanner {
 public:
  /// Before anything reads the state in a tick. It starts afresh if that does not fit the grid, or is forged.
  void prepare(FlowFields& state, const NavGrid* grid, bool grid_changed);

  /// Comes before `plan`, in an order that follows from the state.
  void add(const Followers& followers) { followers_.push_back(followers); }

  void plan(FlowFields& state, const NavGrid* grid, std::span<const TargetPlace> targets, Workers workers,
            std::uint64_t tick);

 private:
  /// Searches that can be under way at once. The number decides which are, so it cannot be that of the
  /// threads.
  static constexpr std::size_t lane_count = 4;

  /// All who follow a field.
  struct Census {
    std::uint32_t count = 0;
    GridBox box;
    bool lost = false;
    bool being_searched = false;
    std::vector<GridCell> wanted;
    std::vector<GridCell> targets;
  };

  struct alignas(cache_line) Lane {
    Wavefront wave;
    bool has_search = false;  // whether the wave is that of the state's search
    std::vector<std::size_t> queue;
    std::uint64_t load = 0;
  };

  void take_census(FlowFields& state, std::uint64_t tick);
  void find_targets(FlowFields& state, std::span<const TargetPlace> targets);
  bool catch_up_with(FlowFields& state, const NavGrid& grid, std::uint64_t tick);
  std::uint64_t deal_searches(FlowFields& state, bool may_start, std::uint64_t tick);
  void run_lane(FlowFields& state, std::size_t number, std::uint64_t steps, Simd simd, std::uint64_t tick);
  void begin_search(FieldSearch& search, FlowField& field, const Census& census, std::uint64_t tick);

  std::vector<Followers> followers_;
  std::vector<Census> census_;  // by field
  std::vector<std::size_t> pending_;
  std::array<Lane, lane_count> lanes_;
  ClearanceMaps maps_;  // of the planned grid
  bool prepared_ = false;
  bool planned_is_current_ = false;
};

}  // namespace muster::detail
