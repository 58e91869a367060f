// Step 1 of a tick: when to send which enemy. Work is measured in seconds of this player's typing, so a wave
// asks as much of a slow typist as of a fast one.
#pragma once

#include "muster/core/random.hpp"
#include "muster/core/time.hpp"

#include "wordfire/sim/events.hpp"

namespace wordfire {

/// Exists while the wave system is on.
struct Waves {
  static constexpr std::int32_t breather_ticks = to_ticks(2.5);

  std::int32_t breather = 0;  ///< Ticks until the announced wave begins.
  float work_left = 0;        ///< Still to be sent in this wave.
  float wait = 0;             ///< Seconds until the next squad.
  std::uint32_t squad = 0;    ///< Enemies still to be sent in this squad.
  bool boss_due = false;
};
MUSTER_SINGLETON(Waves, breather, work_left, wait, squad, boss_due);

constexpr bool has_boss(std::uint32_t wave) { return wave > 0 && wave % 5 == 0; }

void run_waves(World& world, Random random, Events<WaveAnnounced> announcements);

}  // namespace wordfire
