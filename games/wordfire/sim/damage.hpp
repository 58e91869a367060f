// Step 5 of a tick: hits wear down armour, strike out words and kill.
#pragma once

#include "wordfire/sim/events.hpp"

namespace wordfire {

void damage(World& world, Events<Harmed> harms);

}  // namespace wordfire
