// Units that find their way and take orders. Without a map, a body, sight or an order, none of this exists.
#pragma once

#include "battle/sim/aim.hpp"
#include "sandbox/sim/skirmish/troop_type.hpp"

namespace sandbox {

enum class OrderMode : std::uint32_t { attack, move, hold, hunt };

/// How a unit goes to its Goal, or keeps to it. One that has had no order attacks the enemy base, or in the
/// battle builder hunts the nearest enemy.
struct Stance {
  OrderMode mode = OrderMode::attack;

  bool turns_aside() const { return mode == OrderMode::attack || mode == OrderMode::hunt; }
};
MUSTER_COMPONENT(Stance, mode);

/// Units are NavAgents, and there is no NavGrid.
struct NoWalls {};
MUSTER_SINGLETON(NoWalls);

inline bool has_tactics(const World& world) {
  return world.find_singleton<NoWalls>() != nullptr || world.find_singleton<NavGrid>() != nullptr;
}

/// Makes a NavAgent of every unit and prefab. Those of a type past the end of `types` get no body and no
/// sight.
void begin_tactics(World& world, std::span<const TroopType> types = {});

/// The nearest enemy within the radius for which `can_reach(Vec2)` holds, the lowest index on a tie.
template <class CanReach>
Neighbour nearest_enemy(const UnitGrid& units, Lookup<Position> positions, Vec2 from, float radius, Team team,
                        const CanReach& can_reach) {
  const Entity nearest = units.nearest(from, radius, layers_of(1 - team.number));
  if (!nearest) return {};
  if (const Vec2 at = positions.get(nearest).at; can_reach(at)) return {nearest, at};
  Neighbour best;
  units.within(from, radius, layers_of(1 - team.number), [&](Neighbour enemy) {
    if ((!best.entity || distance_squared(enemy.at, from) < distance_squared(best.at, from)) &&
        can_reach(enemy.at))
      best = enemy;
  });
  return best;
}

/// It comes after `aim`, which knows nothing of walls.
inline void aim_past_walls(Target& target, Position position, Weapon weapon, Team team,
                           Lookup<Position> positions, Read<UnitGrid> units, Read<NavGrid> grid) {
  const auto in_sight = [&](Vec2 enemy) { return grid->in_sight(position.at, enemy); };
  if (!target.who || in_sight(positions.get(target.who).at)) return;
  target.who = nearest_enemy(*units, positions, position.at, weapon.range, team, in_sight).entity;
}

/// Sets where the agent goes in the next tick. One who holds makes room for friends, and then goes back to
/// its post. If it cannot, its post is where it is.
inline void obey(NavAgent& agent, Stance& stance, Target& target, Goal& goal, Position position,
                 Speed speed) {
  using Kind = NavGoal::Kind;
  constexpr std::uint16_t patience = 90;
  if (stance.mode == OrderMode::move && agent.arrived()) stance.mode = OrderMode::attack;
  if (stance.mode == OrderMode::move) target.who = {};
  const bool holds = stance.mode == OrderMode::hold;
  if (holds && agent.blocked_ticks >= patience) goal.at = position.at;
  const Kind at_post =
      distance_squared(position.at, goal.at) > agent.radius * agent.radius ? Kind::straight : Kind::rest;
  agent.goal = {{goal.at, goal.at}, target.who ? Kind::hold : holds ? at_post : Kind::place};
  agent.speed = speed.value;
}

// These come after `obey`, whose goal they override.

inline void close_in_without_walls(NavAgent& agent, Stance stance, Target target, Position position,
                                   Team team, Sight sight, Lookup<Position> positions, Read<UnitGrid> units) {
  if (target.who || !stance.turns_aside()) return;
  const Entity enemy = units->nearest(position.at, sight.radius, layers_of(1 - team.number));
  if (enemy) agent.goal = NavGoal::straight_to(positions.get(enemy).at);
}

inline void close_in_among_walls(NavAgent& agent, Stance stance, Target target, Position position, Team team,
                                 Sight sight, Lookup<Position> positions, Read<UnitGrid> units,
                                 Read<NavGrid> grid) {
  if (target.who || !stance.turns_aside()) return;
  const auto is_clear = [&](Vec2 enemy) { return grid->is_clear(position.at, enemy); };
  const Neighbour enemy = nearest_enemy(*units, positions, position.at, sight.radius, team, is_clear);
  if (enemy.entity) agent.goal = NavGoal::straight_to(enemy.at);
}

}  // namespace sandbox
