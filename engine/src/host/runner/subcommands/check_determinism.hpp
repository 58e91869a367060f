// --check-determinism: the same game twice, in ways that differ as much as they may.
#pragma once

#include "host/runner/cli/options.hpp"

namespace muster::running {

// Throws if the two runs differ.
void run_determinism_check(const Options& options);

}  // namespace muster::running
