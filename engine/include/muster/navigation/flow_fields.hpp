// The state that `navigate` keeps: a flow field for each goal, and the searches that are under way.
#pragma once

#include <optional>

#include "muster/navigation/agent.hpp"

namespace muster {
namespace detail {

/// What the agents who share a field have in common. Its cells are those of their size's ClearanceMap.
struct FieldKey {
  GridBox goal;           // empty for a set
  std::uint16_t set = 0;  // of NavTargets
  std::uint8_t size = 1;  // the cells that a body needs, across
  Travel travel = Travel::walk;

  friend constexpr auto operator<=>(const FieldKey&, const FieldKey&) = default;
};
MUSTER_FIELDS(FieldKey, goal, set, size, travel);

/// All that a search depends on, besides the grid.
struct SearchPlan {
  GridBox goal;                 // all of its open cells are goals
  std::vector<GridCell> seeds;  // and so are these
  GridBox toward;               // where the followers are
  std::uint32_t longest = 0;    // no way to them that costs more is looked for
};
MUSTER_FIELDS(SearchPlan, goal, seeds, toward, longest);

/// A search that goes on in the next tick. What it has found follows from these, so that is not state.
struct FieldSearch {
  bool active = false;
  FieldKey key;
  SearchPlan plan;
  std::vector<GridCell> wanted;     // it must reach these
  std::vector<GridCell> stand_ins;  // the last of the plan's seeds
  std::uint64_t steps = 0;
};
MUSTER_FIELDS(FieldSearch, active, key, plan, wanted, stand_ins, steps);

/// The ways to one goal, from the cells around those who go there.
struct FlowField {
  FieldKey key;
  GridBox known;
  std::vector<std::uint8_t> flow;  // for each cell of `known`; see flow.hpp
  GridBox safe;                    // once a follower leaves this, the field is made again around them

  std::vector<GridCell> stand_ins;      // for followers who cannot reach the goal: the nearest that they can
  std::vector<std::uint64_t> searched;  // a bit for each sector that the last search touched
  std::uint64_t targets = 0;            // a hash of the cells that the set was in
  std::uint32_t detour = 0;             // how much longer than a straight line the followers' ways may be
  std::uint32_t steps = 0;              // that the last search took
  bool stale = true;
  std::uint64_t searched_at = 0;  // both are ticks
  std::uint64_t used_at = 0;
  float settled = 0;  // the sum of the squared radii of those who have arrived
};
MUSTER_FIELDS(FlowField, key, known, flow, safe, stand_ins, searched, targets, detour, steps, stale,
              searched_at, used_at, settled);

}  // namespace detail

/// `navigate` makes this singleton, and alone changes it. A scene's check must allow it, and need not look
/// inside.
struct FlowFields {
  std::vector<detail::FlowField> fields;      // sorted by key
  std::vector<detail::FieldSearch> searches;  // one for each lane
  NavGrid planned;                            // the grid as the searches see it, which waits for them to end
  std::uint64_t planned_at = 0;
  std::uint64_t pace = 0;  // steps of searching in a tick
};
MUSTER_SINGLETON(FlowFields, fields, searches, planned, planned_at, pace);

/// The way that this agent would head from a point, of length 1. Empty where its field does not reach, at its
/// goal, and if it follows no field.
std::optional<Vec2> flow_at(const World& world, const NavAgent& agent, Vec2 point);

/// How many goals wait for a search, or are being searched for.
std::size_t searches_pending(const World& world);

}  // namespace muster
