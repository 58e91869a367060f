// The ways of running a game. Each ends by writing what the options ask for.
#pragma once

#include "host/runner/options.hpp"

namespace muster::running {

inline constexpr std::uint64_t default_headless_ticks = 600;

/// As fast as it can.
void run_headless(const Program& program, const Options& options, Executor& executor);

/// In real time, going on to whichever games the views ask for.
void run_in_window(const Program& program, const Options& options, Executor& executor);

/// Twice, side by side. Throws if the two differ.
void run_determinism_check(const Options& options);

}  // namespace muster::running
