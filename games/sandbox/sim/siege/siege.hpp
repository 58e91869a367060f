// What Skirmish's scene calls to play Siege.
#pragma once

#include "sandbox/sim/siege/state.hpp"
#include "sandbox/sim/skirmish/troop_type.hpp"

namespace sandbox {

/// Crags around a clearing. All of its open ground is connected.
NavGrid siege_map();

/// The world must have that map, and its Roster and tactics.
void begin_siege(World& world, const SiegeSettings& settings, const std::vector<TroopType>& types);

void add_siege_systems(Schedule& schedule);
void add_siege_commands(CommandTable& table, const SiegeSettings& settings);
void examine_siege(StateCheck& state, std::size_t types);
void dump_siege(const World& world, JsonWriter& json);

}  // namespace sandbox
