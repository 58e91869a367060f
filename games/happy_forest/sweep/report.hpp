// A finished sweep as one web page, which needs no other file and runs no script.
#pragma once

#include "happy_forest/match/duel.hpp"
#include "happy_forest/sweep/plan.hpp"
#include "happy_forest/sweep/tally.hpp"

namespace happy_forest::sweep {

/// There is a tally for every combination, and a table of duels for one or more of the first.
std::string report_page(const Plan& plan, std::span<const Tally> tallies, std::span<const DuelTable> duels);

}  // namespace happy_forest::sweep
