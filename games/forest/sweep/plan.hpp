// Which matches a sweep plays, in which order, and by which settings.
#pragma once

#include "forest/sim/play_out.hpp"
#include "forest/sweep/variation.hpp"

namespace forest::sweep {

inline constexpr std::size_t most_combinations = 1000;
inline constexpr std::uint64_t most_matches = 10'000'000;  ///< Of all combinations together.

/// All that decides the results.
struct Question {
  SettingSources settings;
  std::vector<Variation> variations;
  std::uint64_t matches = 100;  ///< Of each combination.
  std::uint64_t first_seed = 1;
  std::uint64_t most_ticks = longest_match;
};

struct Combination {
  std::vector<Variation::Option> options;    ///< One of each variation.
  std::string settings;                      ///< All of them, as TOML.
  std::array<std::string, team_count> bots;  ///< The levels of each team's players.
  std::vector<std::string> unit_ids;
  std::uint64_t fingerprint = 0;  ///< Of the settings, the limit of ticks and the revision of the rules.
  std::vector<std::uint64_t> earlier_fingerprints;  ///< The same under each earlier revision.
};

/// The matches go seed by seed, and each seed through every combination. So a sweep of fewer matches is the
/// start of one of more.
struct Plan {
  Question question;
  std::vector<Combination> combinations;  ///< The last variation changes fastest.
  std::vector<std::string> unit_ids;      ///< Of all combinations, as they first appear.

  std::uint64_t rows() const { return question.matches * combinations.size(); }
  std::size_t combination_of(std::uint64_t row) const { return row % combinations.size(); }
  std::uint64_t seed_of(std::uint64_t row) const { return question.first_seed + row / combinations.size(); }

  /// "KEY=VALUE, KEY=VALUE", and empty if nothing varies.
  std::string label(const Combination& combination) const;
};

/// Reads the settings of every combination. Throws InputError.
Plan make_plan(Question question);

}  // namespace forest::sweep
