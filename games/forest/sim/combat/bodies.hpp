// A unit with a body is a NavAgent, so the engine moves it, and a front line forms.
#pragma once

#include "muster/navigation/agent.hpp"

#include "battle/sim/components.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

inline void steer(NavAgent& body, Target target, Goal goal, Speed speed, const Flying* flying) {
  body.speed = speed.value;
  body.travel = flying != nullptr ? Travel::fly : Travel::walk;
  body.goal = target.who ? NavGoal::hold() : NavGoal::straight_to(goal.at);
}

}  // namespace forest
