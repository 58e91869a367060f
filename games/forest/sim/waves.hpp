// Waves, and the gold that comes with time.
#pragma once

#include "forest/sim/state.hpp"

namespace forest {

std::int64_t income_of(const Rules& rules, const Player& player);

/// What escalation multiplies the health and damage of the coming wave by.
float coming_strength(const Rules& rules, const Match& match);

/// When the countdown ends, every grid marches out, and then everyone is paid.
void send_waves(World& world);

/// The middle belongs to the last team that was alone in having units past it.
void hold_middle(World& world);

}  // namespace forest
