// The computer's players. They see the grids and the field, as anyone does, and act through the same
// commands.
#pragma once

#include "muster/core/random.hpp"
#include "muster/ecs/world.hpp"

namespace forest {

void play_bots(muster::World& world, muster::Random random);

}  // namespace forest
