// The command `sweep`.
#pragma once

#include "muster/cluster/launch.hpp"
#include "muster/runner/tool.hpp"

namespace forest {

/// `version` is the program's. Without `connect`, a sweep refuses to run as one of several processes.
muster::Tool sweep_tool(std::string version, muster::cluster::Connect connect);

}  // namespace forest
