// The horde's waves, the defenders' income, and who has won.
#pragma once

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

inline constexpr std::int32_t ticks_to_first_wave = to_ticks(30);

/// The map's edges, in the order of the bits of `wave_edges`. North is low z.
inline constexpr std::array<std::string_view, 4> edge_names{"north", "east", "south", "west"};

// Waves count from 0.
std::uint32_t wave_size(std::uint32_t wave, SiegeLevel level);
std::uint32_t wave_edges(std::uint32_t wave);

std::int64_t starting_gold(SiegeLevel level);

/// What the damage of the horde's types is multiplied by.
float horde_strength(SiegeLevel level);

/// Brings the next wave now, and pays what the wait would have.
Refusal call_wave(World& world);

void send_horde(World& world, Random random);
void keep_accounts(World& world, Workers workers, Tick tick);

}  // namespace sandbox
