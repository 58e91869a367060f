// Units follow the lane's waypoints, each on its own track, and leave it for an enemy that they notice.
#pragma once

#include "battle/sim/aim.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

struct Waypoint {
  Vec2 at;
  Vec2 along;  ///< The way the lane runs there, from team 0 to team 1.
};
MUSTER_FIELDS(Waypoint, at, along);

/// From team 0's base point to team 1's.
struct Lane {
  std::vector<Waypoint> points;
};
MUSTER_SINGLETON(Lane, points);

struct Route {
  std::uint32_t next = 0;  ///< Among the lane's points.
  float track = 0;         ///< How far it keeps from the centre line, toward +x where the lane runs along z.
};
MUSTER_COMPONENT(Route, next, track);

inline void follow_lane(Route& route, Goal& goal, Position position, Team team, Read<Lane> lane) {
  constexpr float near_enough = 0.5F;
  const std::size_t last = team.number == 0 ? lane->points.size() - 1 : 0;
  const Waypoint& ahead = lane->points[route.next];
  const float beyond = dot(position.at - ahead.at, team.number == 0 ? ahead.along : -ahead.along);
  if (route.next != last && beyond > -near_enough)
    route.next = team.number == 0 ? route.next + 1 : route.next - 1;

  const Waypoint& point = lane->points[route.next];
  goal.at = route.next == last ? point.at : point.at + Vec2{point.along.y, -point.along.x} * route.track;
}

/// It comes after `follow_lane`, whose goal it overrides.
inline void close_in(Goal& goal, Position position, Target target, Sight sight, Team team, const Prey* prey,
                     Lookup<Position> positions, Read<UnitGrid> grid) {
  if (target.who) return;
  const Entity noticed = grid->nearest(position.at, sight.radius, prey_of(team.number, prey));
  if (noticed) goal.at = positions.get(noticed).at;
}

}  // namespace forest
