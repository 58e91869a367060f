// What a finished sweep prints.
#pragma once

#include "forest/sweep/plan.hpp"
#include "forest/sweep/tally.hpp"

namespace forest::sweep {

/// "1 match", or "2 matches".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

/// "52.0% (42.3 to 61.5)".
std::string rate_text(Rate rate);

/// One sentence on what was played.
std::string extent_text(const Plan& plan);

std::string summary_text(const Plan& plan, std::span<const Tally> tallies);
std::string summary_json(const Plan& plan, std::span<const Tally> tallies);

}  // namespace forest::sweep
