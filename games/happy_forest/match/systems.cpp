#include "happy_forest/match/systems.hpp"

#include "happy_forest/battle/march.hpp"
#include "happy_forest/combat/bodies.hpp"
#include "happy_forest/combat/healing.hpp"
#include "happy_forest/combat/lane.hpp"
#include "happy_forest/combat/projectiles.hpp"
#include "happy_forest/match/bases.hpp"
#include "happy_forest/match/bot.hpp"
#include "happy_forest/match/waves.hpp"

namespace happy_forest {

void add_match_systems(Schedule& schedule) {
  schedule.add<play_bots>("play_bots");
  schedule.add<march>("march");
  schedule.add<index_crowd>("index_crowd").while_exists<SearchesCrowd>();
  schedule.add<meet_bodies>("meet_bodies").while_exists<Body>();
  schedule.add<push>("push").while_exists<Body>();
  schedule.add<index_units>("index_units");
  schedule.add<aim>("aim");
  schedule.add<follow_lane>("follow_lane").while_exists<Lane>();
  schedule.add<close_in>("close_in");
  schedule.add<strike>("strike");
  schedule.add<heal>("heal");
  schedule.add<fly>("fly");
  schedule.add<fly_and_burst>("fly_and_burst");
  schedule.add<launch>("launch");
  schedule.add<suffer>("suffer");
  schedule.add<spread_bursts>("spread_bursts").while_exists<CrowdGrid>();
  schedule.add<suffer_bursts>("suffer_bursts");
  schedule.add<mend>("mend");
  schedule.add<die>("die");
  schedule.add<hold_middle>("hold_middle");
  schedule.add<send_waves>("send_waves");
  schedule.add<wither>("wither").while_exists<Contested>();
  schedule.add<judge>("judge").while_exists<Contested>();
}

}  // namespace happy_forest
