// What the matches of one combination add up to.
#pragma once

#include "forest/sim/play_out.hpp"

namespace forest::sweep {

/// A share from 0 to 1, with Wilson's 95% interval.
struct Rate {
  double share = 0;
  double low = 0;
  double high = 1;
};

Rate rate_of(std::uint64_t successes, std::uint64_t trials);

struct Tally {
  struct Type {
    std::uint64_t cells = 0;     ///< In the last grids of both teams.
    std::uint64_t uneven = 0;    ///< Matches that had a winner, and one team with more such cells.
    std::uint64_t more_won = 0;  ///< Those that this team won.
  };

  std::array<std::uint64_t, team_count> wins{};
  std::uint64_t draws = 0;
  std::uint64_t unfinished = 0;
  std::vector<std::uint64_t> lengths;  ///< In ticks.
  std::vector<Type> types;

  void add(const MatchResult& result);

  std::uint64_t matches() const { return lengths.size(); }

  /// Of all matches, the drawn and unfinished included.
  Rate win_rate(std::size_t team) const { return rate_of(wins[team], matches()); }

  // These two need at least one match.
  /// The shortest, the lower quartile, the median, the upper quartile and the longest.
  std::array<double, 5> minutes() const;
  double cells_a_team(std::size_t type) const;
};

}  // namespace forest::sweep
