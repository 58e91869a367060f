#include "sandbox/sim/skirmish/systems.hpp"

#include "battle/sim/aim.hpp"
#include "battle/sim/march.hpp"
#include "battle/sim/strike.hpp"
#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {

using namespace battle;

void add_battle_systems(Schedule& schedule) {
  schedule.add<march>("march");
  schedule.add<navigate<&Position::at>>("navigate").while_exists<NavAgent>();
  schedule.add<index_units>("index_units");
  schedule.add<aim>("aim");
  schedule.add<aim_past_walls>("aim_past_walls").while_exists<NavGrid>();
  schedule.add<obey>("obey");
  schedule.add<close_in_among_walls>("close_in_among_walls").while_exists<NavGrid>();
  schedule.add<close_in_without_walls>("close_in_without_walls").while_exists<NoWalls>();
  schedule.add<strike>("strike");
  schedule.add<suffer>("suffer");
  schedule.add<die>("die");
}

}  // namespace sandbox
