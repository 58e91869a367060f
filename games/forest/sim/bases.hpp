// The bases, and how a match ends.
#pragma once

#include "forest/sim/state.hpp"

namespace forest {

/// Gives the Match its bases. One that cannot be attacked has only a Team and a Health.
void add_bases(World& world, bool attackable);

/// Brings the bases into line with the world's Rules.
void arm_bases(World& world);

/// From 0 to 1.
float base_health_share(const World& world, std::uint32_t team);

/// Late in a match bases lose health by themselves, so that every match ends.
void wither(World& world);

/// Keeps the Chronicle, and ends the match when a base has fallen.
void judge(World& world);

}  // namespace forest
