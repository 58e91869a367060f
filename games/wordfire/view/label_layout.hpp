// Keeps labels on the screen and off each other, whatever a script or a wide font does.
#pragma once

#include <span>

#include "muster/core/math.hpp"

namespace wordfire {

// Moves each box as little as it can to lie inside `screen`, clear of those before it. Where no such place
// is left, it is only moved inside.
void spread_out(std::span<muster::Box> boxes, muster::Box screen);

}  // namespace wordfire
