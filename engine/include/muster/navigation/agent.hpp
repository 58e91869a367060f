// Agents: entities that find their way over the NavGrid, and keep apart.
#pragma once

#include "muster/navigation/nav_grid.hpp"
#include "muster/spatial/spatial_order.hpp"

namespace muster {

/// Where an agent is going. All who have the same goal and size share one flow field.
struct NavGoal {
  enum class Kind : std::uint16_t { rest, hold, place, nearest, straight };

  Box area = {};
  Kind kind = Kind::rest;
  std::uint16_t set = 0;

  /// It stands, and makes room for friends.
  static constexpr NavGoal rest() { return {}; }

  /// It stands, and only others who hold can move it.
  static constexpr NavGoal hold() { return {{}, Kind::hold}; }

  /// It takes the shortest way there, or to the nearest place that it can reach, and comes to rest with the
  /// others. Each new place is a new search, so for a goal that moves use `nearest` or `straight_to`.
  static constexpr NavGoal point(Vec2 at) { return {{at, at}, Kind::place}; }
  static constexpr NavGoal inside(Box box) { return {box, Kind::place}; }

  /// It keeps chasing whichever entity with `NavTarget{set}` is nearest to walk to. This needs a NavGrid.
  static constexpr NavGoal nearest(std::uint16_t set = 0) { return {{}, Kind::nearest, set}; }

  /// It walks straight at a point, round bodies and along walls, with no search.
  static constexpr NavGoal straight_to(Vec2 at) { return {{at, at}, Kind::straight}; }

  friend constexpr bool operator==(const NavGoal&, const NavGoal&) = default;
};
MUSTER_FIELDS(NavGoal, area, kind, set);

/// Marks an entity as a goal for `NavGoal::nearest(set)`.
struct NavTarget {
  std::uint16_t set = 0;
};
MUSTER_COMPONENT(NavTarget, set);

/// How an agent gets about.
enum class Travel : std::uint8_t {
  walk,
  breach,  ///< It plans through barriers, and presses against them until the game removes them.
  fly,     ///< It passes over walls, and meets only others that fly.
};

/// An entity that `navigate` moves. Any system may change it at any time.
struct NavAgent {
  /// A body of a larger radius, in cells, fits where one of this does.
  static constexpr float widest_in_cells = 8;

  float radius = 0.4F;  ///< At 0 it has no body, and only walls stop it.
  float speed = 3;      ///< Distance a second.
  NavGoal goal = {};
  std::uint8_t team = 0;  ///< Friends pass and make room for each other, and enemies do not.
  Travel travel = Travel::walk;

  std::uint16_t blocked_ticks = 0;  ///< Set by `navigate`: it rises while the agent gets nowhere.

  /// Enemies may come this close, centre to centre, even where the bodies then overlap. It lets a short
  /// weapon reach a large body.
  float enemy_gap = 1e9F;

  Vec2 heading = {};          ///< Set by `navigate`: the way that it last tried to go, of length 1.
  std::uint32_t arrival = 0;  ///< Set by `navigate`: where it has come to rest.

  /// Whether the last `navigate` left it at rest at a point or in an area.
  constexpr bool arrived() const { return arrival != 0; }
};
MUSTER_COMPONENT(NavAgent, radius, speed, goal, team, travel, blocked_ticks, enemy_gap, heading, arrival);

namespace detail {

/// Where `navigate` finds the entities' places.
struct NavPlaces {
  TypeId type;
  PlaceField agents;
  PlaceField targets;
  void (*write)(const Rows&, const float* x, const float* y);
};

template <auto Field, Component T>
NavPlaces nav_places(Vec2 T::* /*field*/) {
  return {type_id<T>, place_field<Field, NavAgent>(Field), place_field<Field, NavTarget>(Field),
          [](const Rows& rows, const float* MUSTER_RESTRICT x, const float* MUSTER_RESTRICT y) {
            const ColumnSet columns = rows.columns_of(type_id<T>);
            for (std::size_t row = rows.begin, end = rows.end; row < end; ++row) {
              T value = load<T>(columns, row);
              value.*Field = {*x++, *y++};
              store(columns, row, value);
            }
          }};
}

void move_agents(World& world, Workers workers, const NavPlaces& places, std::uint64_t tick, float seconds);

}  // namespace detail

/// The system that moves every NavAgent. `Field` is the Vec2 of a component that holds the entities' places:
///
///     schedule.add<navigate<&Position::at>>("navigate");
///
/// Without a NavGrid the ground is open and has no end. It keeps its own state in the singleton FlowFields.
template <auto Field>
void navigate(World& world, Workers workers, Tick tick, Dt dt) {
  detail::move_agents(world, workers, detail::nav_places<Field>(Field), tick, dt);
}

}  // namespace muster
