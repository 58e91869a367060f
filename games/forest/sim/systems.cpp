#include "forest/sim/systems.hpp"

#include "battle/sim/march.hpp"
#include "forest/sim/bases.hpp"
#include "forest/sim/bots/bot.hpp"
#include "forest/sim/combat/bodies.hpp"
#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/lane.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "forest/sim/ledger.hpp"
#include "forest/sim/waves.hpp"

namespace forest {

void add_match_systems(Schedule& schedule) {
  schedule.add<play_bots>("play_bots");
  schedule.add<march>("march");
  schedule.add<steer>("steer");
  schedule.add<find_way_round>("find_way_round").while_exists<NavGrid>();
  schedule.add<navigate<&Position::at>>("navigate").while_exists<NavAgent>();
  schedule.add<index_crowd>("index_crowd").while_exists<SearchesCrowd>();
  schedule.add<index_units>("index_units");
  schedule.add<aim>("aim");
  schedule.add<follow_lane>("follow_lane").while_exists<Lane>();
  schedule.add<close_in>("close_in");
  schedule.add<strike>("strike");
  schedule.add<heal>("heal");
  schedule.add<fly>("fly");
  schedule.add<fly_and_burst>("fly_and_burst");
  schedule.add<launch>("launch");
  schedule.add<note_hits>("note_hits").while_exists<Ledger>();
  schedule.add<suffer>("suffer");
  schedule.add<spread_bursts>("spread_bursts").while_exists<CrowdGrid>();
  schedule.add<note_bursts>("note_bursts").while_exists<Ledger>();
  schedule.add<suffer_bursts>("suffer_bursts");
  schedule.add<mend>("mend");
  schedule.add<die>("die");
  schedule.add<hold_middle>("hold_middle");
  schedule.add<send_waves>("send_waves");
  schedule.add<keep_ledger>("keep_ledger").while_exists<Ledger>();
  schedule.add<wither>("wither").while_exists<Contested>();
  schedule.add<judge>("judge").while_exists<Contested>();
}

}  // namespace forest
