// A finished sweep as one web page, which needs no other file and runs no script.
#pragma once

#include "forest/sim/duel.hpp"
#include "forest/sweep/plan.hpp"
#include "forest/sweep/tally.hpp"

namespace forest::sweep {

/// There is a tally for every combination, and a table of duels for one or more of the first.
std::string report_page(const Plan& plan, std::span<const Tally> tallies, std::span<const DuelTable> duels);

}  // namespace forest::sweep
