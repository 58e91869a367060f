// Steps 3, 4 and 6 of a tick: movement, homing and cleanup.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "wordfire/sim/events.hpp"

namespace wordfire {

inline constexpr float shot_speed = 900;
inline constexpr float hit_distance = 16;

inline void move(Position& position, const Velocity& velocity, Dt dt) { position.at += velocity.value * dt; }

inline void breach(Query<const Position&, With<Enemy>> enemies, Write<Progress> progress, Commands commands,
                   Events<Breached> breaches) {
  enemies.each([&](Entity enemy, const Position& position) {
    if (position.at.y < defence_line) return;
    commands.destroy(enemy);
    breaches.emit({position.at});
    progress->streak = 0;
    if (progress->lives > 0) --progress->lives;
    if (progress->lives == 0) commands.remove_singleton<Playing>();
  });
}

/// At full speed, except where that would overshoot within one tick.
inline Vec2 homing_velocity(Vec2 from, Vec2 to) {
  const float distance = length(to - from);
  return (to - from) *
         (distance > shot_speed * tick_seconds ? shot_speed / distance : float{ticks_per_second});
}

inline void home(Entity self, const Position& position, Velocity& velocity, const Target& target,
                 Lookup<Position> positions, Commands commands) {
  const std::optional<Position> goal = positions.find(target.enemy);
  if (!goal) {
    commands.destroy(self);
  } else if (distance_squared(position.at, goal->at) <= hit_distance * hit_distance) {
    commands.set(self, Hit{});
  } else {
    velocity.value = homing_velocity(position.at, goal->at);
  }
}

inline void clean_up(Entity self, With<Dead> /*dead*/, Commands commands) { commands.destroy(self); }

}  // namespace wordfire
