// Towers, catapults and the keep shoot at the horde, and each shot hurts all of it that is near where it
// lands.
#pragma once

#include "battle/sim/aim.hpp"
#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

/// In place of `index_units`, which leaves out those that no unit can reach.
inline void index_everyone(Write<UnitGrid> grid, Query<Position, Team> units, Workers workers) {
  constexpr float usual_reach = 4;
  grid->rebuild(workers, units, [](Position position, Team team) {
    return Placement{position.at, usual_reach, team.number};
  });
}

/// Each looks round a random spot of its own reach, or they would all shoot the same few.
inline void shoot(Cooldown& cooldown, Building building, Position position, Read<UnitGrid> units,
                  Lookup<Position> positions, Lookup<NavAgent> agents, Random random, Tick tick,
                  Commands commands) {
  constexpr std::int32_t idle_ticks = 12;
  cooldown.ticks_left = std::max(cooldown.ticks_left - ticks_between_looks, 0);
  if (cooldown.ticks_left > 0) return;
  cooldown.ticks_left = idle_ticks;
  const BuildingType& type = type_of(building.kind);
  const Entity nearest = units->nearest(position.at, type.range, Layers::only(horde));
  if (!nearest) return;

  const Vec2 front = positions.get(nearest).at;
  const float depth = min(3 * type.splash + 2, type.range - length(front - position.at));
  const Vec2 behind = front + direction_of(front - position.at) * (depth / 2);
  const Vec2 spot = behind + random.direction() * (depth / 2);
  const Entity other = units->nearest(spot, depth, Layers::only(horde));
  const Entity victim = other ? other : nearest;

  // It leads one who is on the move.
  const NavAgent agent = agents.get(victim);
  const bool moves = agent.goal.kind != NavGoal::Kind::hold && agent.blocked_ticks == 0;
  const float lead = moves ? 0.8F * agent.speed * tick_seconds * static_cast<float>(type.flight) : 0;
  commands.create(Shot{position.at, positions.get(victim).at + agent.heading * lead, building.kind,
                       static_cast<std::uint32_t>(tick)});
  cooldown.ticks_left = type.cooldown;
}

inline void land(Entity self, const Shot& shot, Tick tick, Read<UnitGrid> units, Commands commands,
                 Outbox<Hit> hits, Events<ShotLanded> landings) {
  const BuildingType& type = type_of(shot.by);
  if (std::cmp_less(shot.ticks_flown(tick), type.flight)) return;
  units->within(shot.to, type.splash, Layers::only(horde),
                [&](Neighbour victim) { hits.send(victim.entity, {type.damage}); });
  landings.emit({shot.to, shot.by});
  commands.destroy(self);
}

}  // namespace sandbox
