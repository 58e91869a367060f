// Units follow the lane's waypoints, each on its own track, and leave it for an enemy that they notice.
#pragma once

#include "muster/navigation/agent.hpp"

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
  std::vector<Waypoint> second_way;  ///< Empty if there is only one.

  std::uint32_t ways() const { return second_way.empty() ? 1 : 2; }
  const std::vector<Waypoint>& way(std::uint32_t number) const { return number == 0 ? points : second_way; }
};
MUSTER_SINGLETON(Lane, points, second_way);

struct Route {
  std::uint32_t next = 0;  ///< Among its way's points.
  float track = 0;         ///< How far it keeps from the centre line, toward +x where the lane runs along z.
  std::uint32_t way = 0;
};
MUSTER_COMPONENT(Route, next, track, way);

inline void follow_lane(Route& route, Goal& goal, Position position, Team team, Read<Lane> lane) {
  constexpr float near_enough = 0.5F;
  const std::vector<Waypoint>& way = lane->way(route.way);
  const std::size_t last = team.number == 0 ? way.size() - 1 : 0;
  const Waypoint& ahead = way[route.next];
  const float beyond = dot(position.at - ahead.at, team.number == 0 ? ahead.along : -ahead.along);
  if (route.next != last && beyond > -near_enough)
    route.next = team.number == 0 ? route.next + 1 : route.next - 1;

  const Waypoint& point = way[route.next];
  goal.at = route.next == last ? point.at : point.at + Vec2{point.along.y, -point.along.x} * route.track;
}

/// It comes after `follow_lane`, whose goal it overrides.
inline void close_in(Goal& goal, Position position, Target target, Sight sight, Team team, const Prey* prey,
                     Lookup<Position> positions, Read<UnitGrid> grid) {
  if (target.who) return;
  const Entity noticed = grid->nearest(position.at, sight.radius, prey_of(team.number, prey));
  if (noticed) goal.at = positions.get(noticed).at;
}

/// With an obstacle before its goal, a walker follows the flow field to the enemy's base. It comes
/// after `steer`.
inline void find_way_round(NavAgent& body, Position position, Route route, Team team, Without<Flying>,
                           Read<Lane> lane, Read<NavGrid> ground) {
  constexpr float looks_ahead = 5;
  if (body.goal.kind != NavGoal::Kind::straight) return;
  const Vec2 way = body.goal.area.low - position.at;
  if (ground->is_clear(position.at, position.at + direction_of(way) * min(length(way), looks_ahead))) return;
  const std::vector<Waypoint>& points = lane->way(route.way);
  body.goal = NavGoal::point(team.number == 0 ? points.back().at : points.front().at);
}

}  // namespace forest
