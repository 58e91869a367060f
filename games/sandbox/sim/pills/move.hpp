// Pills go straight on, and bounce off the bounds.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "sandbox/sim/pills/components.hpp"

namespace sandbox {

inline void move(Position& position, Heading& heading, Speed speed, Read<PillRules> rules, Dt dt) {
  Vec2& direction = heading.direction;
  if (length_squared(direction) < negligible) direction = {1, 0};
  const Vec2 next = position.at + direction * (speed.value * dt);
  position.at = clamp(next, rules->bounds);
  if (position.at.x != next.x) direction.x = -direction.x;
  if (position.at.y != next.y) direction.y = -direction.y;
}

}  // namespace sandbox
