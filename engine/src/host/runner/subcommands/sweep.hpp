// The `sweep` command: its options, and which outputs it writes. The work is in network/sweep.
#pragma once

#include "muster/runner/program.hpp"

namespace muster::running {

// Adds the tool `sweep` if a scene states its outcome, and no scene or tool has that name.
Program with_sweep_tool(const Program& program);

}  // namespace muster::running
