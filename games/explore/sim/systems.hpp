// Explore's systems, in the order that they run.
#pragma once

#include "muster/tiles/map.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

/// Steers toward the route's next position. One that the player cannot get any nearer to is passed over.
inline void follow_route(Write<Steering> steering, Read<Quest> quest, Lookup<Position> positions,
                         Lookup<Velocity> velocities, Dt dt) {
  constexpr std::uint32_t patience = 8;
  const Vec2 at = positions.get(quest->player).at;
  const float step = velocities.get(quest->player).speed * dt;
  const float moved = length(at - std::exchange(steering->was_at, at));
  std::vector<Vec2>& route = steering->route;
  if (route.empty()) return;
  steering->stuck_ticks = moved <= step / 8 ? steering->stuck_ticks + 1 : 0;
  if (route.back() == at || steering->stuck_ticks > patience) {
    route.pop_back();
    steering->stuck_ticks = 0;
  }
  steering->direction = route.empty() ? Vec2{} : route.back() - at;
}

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
  position.at = flying != nullptr ? clamp(position.at + step, room_for(terrain->here(), body.side))
                                  : slide(terrain->here(), {position.at, body.side}, step);
}

/// A step ends on the route's next position, where it would pass it. Turning any sooner would catch on
/// corners.
inline void keep_to_route(Position& position, const Velocity& velocity, With<Player> /*player*/,
                          Read<Steering> steering, Dt dt) {
  if (!steering->route.empty() && length(steering->route.back() - steering->was_at) <= velocity.speed * dt)
    position.at = steering->route.back();
}

/// A step into a shut door or a person is cut short, on the axis that it meets them along.
inline void stop_at_fixtures(Query<Position&, Body, With<Player>> players, Query<Fixture, With<Solid>> solids,
                             Read<Steering> steering) {
  players.each([&](Position& position, Body body) {
    const Vec2 from = steering->was_at;
    solids.each([&](Fixture solid) {
      const Box barred{solid.box.low - Vec2{body.side, body.side}, solid.box.high};
      const auto crosses = [&](float Vec2::*axis) {
        return max(from.*axis, position.at.*axis) > barred.low.*axis &&
               min(from.*axis, position.at.*axis) < barred.high.*axis;
      };
      if (!crosses(&Vec2::x) || !crosses(&Vec2::y)) return;
      for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (from.*axis > barred.low.*axis && from.*axis < barred.high.*axis) continue;
        position.at.*axis = from.*axis <= barred.low.*axis ? barred.low.*axis : barred.high.*axis;
        return;
      }
    });
  });
}

/// The player picks up a treasure by touching its middle, since its picture seldom fills its square.
inline void discover(Query<const Position&, const Body&, const Treasure&, const Source&> treasures,
                     Lookup<Position> positions, Lookup<Body> bodies, Write<Quest> quest,
                     Read<Terrain> terrain, Tick tick, Commands commands, Events<Found> finds) {
  const Box player = square_at(positions.get(quest->player).at, bodies.get(quest->player).side);
  treasures.each([&](Entity self, const Position& position, const Body& body, const Treasure& treasure,
                     const Source& source) {
    if (overlap(player, square_at(position.at, body.side).grown(-body.side / 4)).empty()) return;
    note_find(*quest, treasure.key, tick);
    commands.destroy(self);
    finds.emit({terrain->current, source.object});
  });
}

}  // namespace explore
