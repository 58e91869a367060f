// Units without a target walk straight to their goal, unless `navigate` moves them.
#pragma once

#include "muster/navigation/agent.hpp"

#include "battle/sim/components.hpp"

namespace battle {

inline constexpr float resting_distance = 0.05F;

inline void march(Position& position, Target target, Goal goal, Speed speed, Without<NavAgent>, Dt dt) {
  const Vec2 way = goal.at - position.at;
  const float distance = length(way);
  if (target.who || distance <= resting_distance) return;
  position.at += way * (min(speed.value * dt, distance) / distance);
}

}  // namespace battle
