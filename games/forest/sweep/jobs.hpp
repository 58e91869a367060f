// Matches and duels as jobs for a Crew. A job carries its settings, so whoever does it needs no file.
#pragma once

#include "forest/sweep/plan.hpp"
#include "network/cluster/worker.hpp"

namespace forest::sweep {

/// `version` is the program's.
cluster::Worker make_worker(std::string_view version);

/// Without `simd`, each host uses its best.
std::string match_job(const Plan& plan, std::uint64_t row, std::optional<Simd> simd);

/// Its cells go by the plan's unit ids.
MatchResult match_answer(const Plan& plan, std::uint64_t row, std::string_view answer);

std::string duel_job(const Combination& combination, std::size_t first, std::size_t second);
float duel_answer(std::string_view answer);

}  // namespace forest::sweep
