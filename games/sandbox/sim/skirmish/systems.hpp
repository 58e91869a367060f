// A battle's tick.
#pragma once

#include "muster/schedule/schedule.hpp"

namespace sandbox {

void add_battle_systems(muster::Schedule& schedule);

}  // namespace sandbox
