// A match's tick.
#pragma once

#include "muster/schedule/schedule.hpp"

namespace forest {

void add_match_systems(muster::Schedule& schedule);

}  // namespace forest
