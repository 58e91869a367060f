// The tables that the benchmark of whole ticks prints.
#pragma once

#include <span>

#include "bench/workloads.hpp"

namespace bench {

/// Each workload beside its peers.
void print_ticks(std::span<const Workload> chosen, muster::Executor& all_cores, muster::Simd simd,
                 int rounds);

/// Patterns of systems beside EnTT's.
void print_patterns(muster::Executor& all_cores, muster::Simd simd, int rounds);

/// Muster alone: first and worst tick, serial share, and the network's checksum.
void print_smoothness(muster::Executor& all_cores, muster::Simd simd, int rounds);

/// "march": crowds that find their way, beside two peers. "groups": their searches.
void print_crowds(std::string_view table, muster::Executor& all_cores, muster::Simd simd, int rounds);

/// Muster alone: mean and worst tick, and memory.
void print_extremes(muster::Executor& all_cores, muster::Simd simd);

}  // namespace bench
