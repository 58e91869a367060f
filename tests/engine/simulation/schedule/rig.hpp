// What the tests of systems have in common.
#pragma once

#include <gtest/gtest.h>

#include "muster/schedule/simulation.hpp"

#include "engine/simulation/ecs/samples.hpp"
#include "support/machines.hpp"

namespace muster::samples {

struct Gift {
  std::uint32_t amount;
};
MUSTER_MESSAGE(Gift, amount);

struct Noted {
  std::uint32_t value;
};
MUSTER_EVENT(Noted, value);

/// Uses the machine's threads however small the world is.
inline SimulationOptions options_for(const support::Machine& machine) {
  return {.simd = machine.simd, .small_world = 0};
}

/// Plays a new simulation on every machine, and expects one hash from all. Returns it.
inline std::uint64_t play_everywhere(const Schedule& schedule, FunctionRef<void(Simulation&)> play) {
  std::optional<std::uint64_t> first;
  for (const support::Machine& machine : support::machines()) {
    SCOPED_TRACE(machine.name);
    Simulation simulation(schedule, *machine.executor, options_for(machine));
    play(simulation);
    if (!first) first = simulation.world().hash();
    EXPECT_EQ(simulation.world().hash(), *first);
  }
  return *first;
}

inline std::vector<std::uint32_t> noted_in(const Simulation& simulation) {
  std::vector<std::uint32_t> values;
  for (const Noted noted : simulation.events().of<Noted>()) values.push_back(noted.value);
  return values;
}

}  // namespace muster::samples
