// The typing game, as one line in a program's list of scenes.
#pragma once

#include "muster/runner/program.hpp"

namespace wordfire {

muster::SceneEntry entry();

}  // namespace wordfire
