// Explore's systems, in the order that they run.
#pragma once

#include "muster/tiles/map.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

inline void input(Velocity& velocity, With<Player> /*player*/, Read<Steering> steering) {
  velocity.direction = steering->direction;
}

/// A creature's input: it strolls and rests near its home, and runs from a player who comes too close.
inline void wander(Velocity& velocity, Creature& creature, const Position& position, Read<Quest> quest,
                   Lookup<Position> positions, Random random) {
  constexpr float fleeing_factor = 3;
  const Vec2 away = position.at - positions.get(quest->player).at;
  if (length(away) < creature.shyness) {
    velocity = {away, creature.pace * fleeing_factor};
    creature.ticks_left = to_ticks(0.4);
    return;
  }
  if (--creature.ticks_left > 0) return;

  const bool rests = velocity.direction != Vec2{};
  const Vec2 goal = creature.home + random.direction() * creature.range;
  velocity = {rests ? Vec2{} : goal - position.at, creature.pace};
  const float seconds = random.between(0.4F, 2);
  creature.ticks_left = to_ticks(rests ? seconds : min(seconds, length(goal - position.at) / creature.pace));
}

inline void movement(Position& position, const Velocity& velocity, const Body& body, const Flying* flying,
                     Read<Terrain> terrain, Dt dt) {
  constexpr float negligible = 1e-6F;
  if (length_squared(velocity.direction) < negligible) return;
  const Vec2 step = normalised(velocity.direction) * (velocity.speed * dt);
  position.at = flying != nullptr ? clamp(position.at + step, room_for(*terrain->map, body.side))
                                  : slide(*terrain->map, {position.at, body.side}, step);
}

/// The player picks up a treasure by touching its middle, since its picture seldom fills its square.
inline void discover(Query<const Position&, const Body&, const Treasure&, const Source&> treasures,
                     Lookup<Position> positions, Lookup<Body> bodies, Write<Quest> quest, Tick tick,
                     Commands commands, Events<Found> finds) {
  const Box player = square_at(positions.get(quest->player).at, bodies.get(quest->player).side);
  treasures.each([&](Entity self, const Position& position, const Body& body, const Treasure& treasure,
                     const Source& source) {
    if (overlap(player, square_at(position.at, body.side).grown(-body.side / 4)).empty()) return;
    quest->found.push_back(treasure.key);
    --quest->left;
    quest->last_find_tick = tick;
    commands.destroy(self);
    finds.emit({source.object});
  });
}

}  // namespace explore
