// A large battle keeps its units in spatial order, so that those who fight lie close in memory.
#pragma once

#include "muster/spatial/spatial_order.hpp"

#include "battle/sim/armies.hpp"
#include "sandbox/sim/pills/components.hpp"

namespace sandbox {

/// The order is kept while this exists. A save that lacks it goes on as it would have, row for row.
struct MassBattle {};
MUSTER_SINGLETON(MassBattle);

inline bool is_mass_battle(const ArmySettings& army) { return army.units >= 20'000; }

}  // namespace sandbox
