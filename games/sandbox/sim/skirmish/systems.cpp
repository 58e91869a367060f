#include "sandbox/sim/skirmish/systems.hpp"

#include "battle/sim/aim.hpp"
#include "battle/sim/march.hpp"
#include "battle/sim/strike.hpp"

namespace sandbox {

using namespace battle;

void add_battle_systems(Schedule& schedule) {
  schedule.add<march>("march")
      .add<index_units>("index_units")
      .add<aim>("aim")
      .add<strike>("strike")
      .add<suffer>("suffer")
      .add<die>("die");
}

}  // namespace sandbox
