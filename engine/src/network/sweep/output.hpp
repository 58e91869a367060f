// The summary and the report of a finished sweep. Each takes a tally for every combination.
#pragma once

#include "network/sweep/tally.hpp"

namespace muster::sweep {

std::string summary_text(const Plan& plan, std::span<const Tally> tallies);
std::string summary_json(const Plan& plan, std::span<const Tally> tallies);

// One web page, which needs no other file and runs no script. `duels` are of the first combinations.
std::string report_page(const Plan& plan, std::span<const Tally> tallies, std::span<const DuelTable> duels);

struct Mean {
  std::string column;
  double value;
};

// Of each column of the plan's `shown_numbers`.
std::vector<Mean> means(const Plan& plan, const Tally& tally);
std::string mean_text(double mean);

// "1 match", or "2 matches".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

// "52.0% (42.3 to 61.5)".
std::string rate_text(Rate rate);

// One sentence on how many matches were played, and with which seeds.
std::string extent_text(const Plan& plan);

inline std::string no_winner_heading(const Plan& plan) {
  return std::array{"finished", "lost", "drawn"}[std::min(plan.teams, 2U)];
}

}  // namespace muster::sweep
