// The computer as the defender. It has a player's moves and gold, and plays while no person has a seat.
#pragma once

#include "muster/ecs/world.hpp"

namespace sandbox {

/// A system.
void defend(muster::World& world);

}  // namespace sandbox
