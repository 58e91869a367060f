// The statistics of one combination's matches.
#pragma once

#include "network/sweep/plan.hpp"

namespace muster::sweep {

// A share from 0 to 1, with Wilson's 95% interval.
struct Rate {
  double share = 0;
  double low = 0;
  double high = 1;
};

Rate rate_of(std::uint64_t successes, std::uint64_t trials);

struct Tally {
  struct Totals {
    std::vector<double> sums;      // one for each of the metric's values
    std::uint64_t had_leader = 0;  // matches with a winner, in which one team had more than any other
    std::uint64_t leader_won = 0;
  };

  std::vector<std::uint64_t> wins;
  std::uint64_t draws = 0;  // matches that finished without a winner
  std::uint64_t unfinished = 0;
  std::vector<std::uint64_t> lengths;  // in ticks
  std::vector<Totals> metrics;
  int tick_rate = ticks_per_second;

  explicit Tally(const Plan& plan);
  void add(const MatchResult& result);
  std::uint64_t matches() const { return lengths.size(); }

  // Of all matches, the drawn and unfinished included.
  Rate win_rate(std::size_t team) const { return rate_of(wins[team], matches()); }

  // The shortest, the lower quartile, the median, the upper quartile and the longest. It needs a match.
  std::array<double, 5> minutes() const;
  double mean_per_team(std::size_t metric) const;
};

// By row and column: the percentage by which one type beats another.
using DuelTable = std::vector<std::vector<long>>;

}  // namespace muster::sweep
