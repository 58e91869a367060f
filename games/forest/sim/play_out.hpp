// A whole match in which nobody gives commands, and how it ended.
#pragma once

#include <stop_token>

#include "muster/schedule/simulation.hpp"

#include "forest/sim/scene.hpp"

namespace forest {

/// In ticks. By the default rules, the bases have withered before this.
inline constexpr std::uint64_t longest_match = std::uint64_t{30} * 60 * ticks_per_second;

constexpr double minutes_of(std::uint64_t ticks) {
  return static_cast<double>(ticks) / (60 * ticks_per_second);
}

struct MatchResult {
  bool ended = false;
  Side winner = Side::neither;
  std::uint64_t ticks = 0;
  std::array<float, team_count> base_health{};
  std::vector<std::array<std::uint32_t, team_count>> cells;  ///< Of the last grids: by type, then by team.
  std::uint64_t hash = 0;
};

/// Plays on the calling thread, until the match ends, `most_ticks` have run, or a stop is requested.
MatchResult play_out(const ForestScene& scene, SimulationOptions options,
                     std::uint64_t most_ticks = longest_match, const std::stop_token& stop = {});

}  // namespace forest
