// Units without a target walk to their goal.
#pragma once

#include "battle/sim/components.hpp"

namespace battle {

inline constexpr float resting_distance = 0.05F;

inline void march(Position& position, Target target, Goal goal, Speed speed, Dt dt) {
  const Vec2 way = goal.at - position.at;
  const float distance = length(way);
  if (target.who || distance <= resting_distance) return;
  position.at += way * (min(speed.value * dt, distance) / distance);
}

}  // namespace battle
