// Playing a plan: its matches, and the duels for its report.
#pragma once

#include <functional>
#include <system_error>

#include "forest/sim/duel.hpp"
#include "forest/sweep/plan.hpp"
#include "forest/sweep/tally.hpp"
#include "network/cluster/crew.hpp"

namespace forest::sweep {

struct Running {
  std::optional<std::string> out = {};  ///< The CSV. The rows that it has already are kept.
  std::optional<Simd> simd = {};
  std::FILE* progress = nullptr;

  /// Is called if writing the CSV fails after play has begun. Unless it throws,
  /// the sweep goes on without the file, so that a full disk does not cost the summary as well.
  std::function<void(const std::system_error&)> on_write_error = [](const std::system_error& error) {
    throw error;
  };
};

/// A tally for each combination. The crew must have been started, with the worker of jobs.hpp.
std::vector<Tally> play_matches(const Plan& plan, cluster::Crew& crew, const Running& running);

inline constexpr std::size_t most_duel_tables = 24;

/// A table for each combination, up to that many.
std::vector<DuelTable> fight_duels(const Plan& plan, cluster::Crew& crew);

}  // namespace forest::sweep
