// The vector loops of navigation, and the plain data that they work on. Every instruction set gives the same
// bits.
#pragma once

#include "simulation/navigation/body_grid.hpp"
#include "simulation/navigation/clearance.hpp"
#include "simulation/navigation/flow.hpp"

namespace muster::detail {

/// The most lanes of a vector. The loops read and write whole vectors, so their arrays are padded to that.
inline constexpr std::uint32_t nav_lanes = 8;

/// Its arrays start at the first cell of a ClearanceMap.
struct WaveRules {
  const std::uint32_t* costs;
  const std::uint8_t* ground;
  const std::uint8_t* codes;  // only fetched, for what comes next
  std::int32_t stride;
  GridBox toward;
  std::uint32_t longest;
};

/// One chunk's NavAgents.
struct AgentColumns {
  explicit AgentColumns(const Rows& rows)
      : all(rows.columns_of(type_id<NavAgent>)),
        indices(reinterpret_cast<const std::uint32_t*>(rows.handles().first)),
        count(rows.end) {}

  template <class T>
  T* at(std::size_t offset) const {
    return reinterpret_cast<T*>(all.first + offset * all.stride);
  }

  static constexpr std::size_t goal = offsetof(NavAgent, goal);

  ColumnSet all;
  const std::uint32_t* indices;  // of their entities
  std::size_t count;
  const float* radius = at<float>(offsetof(NavAgent, radius));
  const float* speed = at<float>(offsetof(NavAgent, speed));
  const float* low_x = at<float>(goal);
  const float* low_y = at<float>(goal + sizeof(float));
  const float* high_x = at<float>(goal + 2 * sizeof(float));
  const float* high_y = at<float>(goal + 3 * sizeof(float));
  const std::uint16_t* kind = at<std::uint16_t>(goal + offsetof(NavGoal, kind));
  const std::uint16_t* set = at<std::uint16_t>(goal + offsetof(NavGoal, set));
  const std::uint8_t* team = at<std::uint8_t>(offsetof(NavAgent, team));
  const std::uint8_t* travel = at<std::uint8_t>(offsetof(NavAgent, travel));
  std::uint16_t* blocked_ticks = at<std::uint16_t>(offsetof(NavAgent, blocked_ticks));
  const float* enemy_gap = at<float>(offsetof(NavAgent, enemy_gap));
  float* heading_x = at<float>(offsetof(NavAgent, heading));
  float* heading_y = at<float>(offsetof(NavAgent, heading) + sizeof(float));
  std::uint32_t* arrival = at<std::uint32_t>(offsetof(NavAgent, arrival));
};

template <class T>
using AgentArray = std::array<T, chunk_rows + nav_lanes>;

/// What a chunk's agents carry through a tick.
struct AgentRows {
  static constexpr unsigned code_shift = 16;

  AgentArray<float> x;
  AgentArray<float> y;
  AgentArray<float> step;            // how far it means to go; negative if that brings it to its goal
  AgentArray<std::uint32_t> ground;  // the walls around its cell, and above those the cell's flow code
};

/// The same for all in a tick. Without a grid the cells are so large that no step is too long.
struct StepRules {
  Vec2 origin;
  float cell_size = 1e12F;
  float seconds = 0;
  std::uint32_t tick = 0;
};

/// In cells. With the longest push, no step can pass a wall.
inline constexpr float longest_stride = 0.28F;

/// How far the first to come walk into an area, which leaves room behind them.
inline constexpr float radii_into_area = 8;

inline constexpr std::int32_t most_blocked_ticks = 300;

/// The map and the field of a run of agents.
struct GroundSource {
  const ClearanceMap* map;
  MapFrame frame;
  GridBox known;
  const std::uint8_t* codes;
};

struct GroundFound {
  GridBox cells;
  bool any_in_wall = false;
  std::int32_t lost = -1;  // the last row that is on open ground, and has no code
};

/// What a body's contacts make of its step. It follows from where all were at the start of the tick.
struct Steer {
  Vec2 push;      // a distance
  float forward;  // the share of its speed that it keeps, from 0 to 1
  float aside;    // the share that goes to one side or the other
};

/// The bits of an agent's news. The first two come from its contacts, and the others from its step.
namespace agent_news {
inline constexpr std::uint8_t meets_arrived = 1;  // it touches a friend who is at rest at its own goal
inline constexpr std::uint8_t is_stacked = 2;     // another is on the very same spot
inline constexpr std::uint8_t is_blocked = 4;     // on its way to a place
inline constexpr std::uint8_t is_there = 8;
inline constexpr std::uint8_t goes_on = 16;  // its step is longer than a stride
}  // namespace agent_news

struct NavKernels {
  /// For each packed cell, the cost of its way by its settled neighbours, or `unseen` if that leads nowhere
  /// in time. A code has above it the neighbour that the way leans on: left, right, up or down.
  void (*cost_cells)(const WaveRules&, std::span<const std::uint32_t> cells, std::uint32_t* costs,
                     std::uint32_t* codes);

  /// The bounds of the agents, and the largest radius. It sets a row of `run_ends` to 1 if the next one has
  /// another goal, size or way of travel.
  BodyExtent (*survey)(const AgentColumns&, const AgentRows&, const StepRules&, std::uint8_t* run_ends);

  /// Fills `ground`, and may spoil the rows after `end`.
  GroundFound (*read_ground)(const GroundSource&, AgentRows&, std::size_t first, std::size_t end);

  /// Sets steps and headings, and fills in the bodies from number `first`. `arrivals` are as in NavAgent, for
  /// each one's present goal.
  void (*choose_ways)(const AgentColumns&, AgentRows&, const StepRules&, const std::uint32_t* arrivals,
                      const BodyGrid&, std::size_t first);

  /// Writes `steers` and `news`, by number, for the bodies in one band of the grid.
  void (*separate)(const BodyGrid&, std::size_t band, Steer* steers, std::uint8_t* news);

  /// Takes one stride, and adds to the news.
  void (*move)(const AgentColumns&, AgentRows&, const StepRules&, const Steer* steers, std::uint8_t* news);

  /// What the walls leave of one stride of one body.
  Vec2 (*slide)(const StepRules&, Vec2 at, Vec2 step, float radius, std::uint32_t walls);
};

const NavKernels& nav_kernels(Simd simd);

}  // namespace muster::detail
