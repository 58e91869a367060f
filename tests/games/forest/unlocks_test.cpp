// Tiers, boons, seasons, undoing, maps with obstacles, and the ledger.
#include "forest/sim/unlocks.hpp"

#include "forest/sim/ledger.hpp"
#include "games/forest/forest.hpp"

namespace forest {
namespace {

SettingSources rich_people(std::initializer_list<std::string> more = {}) {
  SettingSources sources = support::with({"match.bots=['none', 'none']", "economy.start_gold=5000"});
  sources.assignments.insert(sources.assignments.end(), more);
  return sources;
}

TEST(Tiers, UnlockTypesAndDoubleWhatACellHolds) {
  PlayedForest played(rich_people(
      {"units.owl={tier=2, cost=35, squad=4}", "upgrades.grove={cost=50, cost_step=0, levels=2}"}));
  EXPECT_EQ(played.attempt(PlaceUnit{0, {1, 1}, "owl"}), "that unit needs tier 2");
  played.attempt(BuyUpgrade{0, "grove"});
  EXPECT_EQ(played.attempt(Reinforce{0, {1, 1}}), "the cell is empty");
  EXPECT_EQ(played.attempt(PlaceUnit{0, {1, 1}, "owl"}), "");
  EXPECT_EQ(played.attempt(Reinforce{0, {1, 1}}), "");
  EXPECT_EQ(played.attempt(Reinforce{0, {1, 1}}), "the cell holds more at the next tier");
  played.attempt(BuyUpgrade{0, "grove"});
  EXPECT_EQ(played.attempt(Reinforce{0, {1, 1}}), "");
  EXPECT_EQ(played.attempt(Reinforce{0, {1, 1}}), "the cell is full");
  EXPECT_EQ(played.player(0).gold, 5000 - 2 * 50 - 4 * 35);
  played.run_to_wave();
  EXPECT_EQ(played.units(0).size(), 16);
  EXPECT_EQ(PlayedForest(rich_people({"upgrades=[]"})).attempt(PlaceUnit{0, {1, 1}, "owl"}), "");
}

TEST(Undo, TakesBackAnyStepsUntilTheWaveLeaves) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    PlayedForest played(rich_people({"grid={columns=2, rows=2}", "economy.start_gold=400"}));
    played.attempt(PlaceUnit{0, {0, 0}, "grunt"});
    played.run_to_wave();
    const Player before = played.player(0);
    Random random(seed, 0, 0, 0);
    const auto cell = [&] { return played.match().grid.cell_at(random.below(4)); };
    for (int step = 0; step < 40; ++step) {
      switch (random.below(5)) {
        case 0: played.attempt(PlaceUnit{0, cell(), "archer"}); break;
        case 1: played.attempt(SellUnit{0, cell()}); break;
        case 2: played.attempt(Reinforce{0, cell()}); break;
        case 3: played.attempt(MoveUnit{0, cell(), cell()}); break;
        default: played.attempt(BuyUpgrade{0, "grove"});
      }
    }
    int undone = 0;
    while (played.attempt(Undo{0}).empty()) ++undone;
    const Player& after = played.player(0);
    EXPECT_GT(undone, 5);
    EXPECT_EQ(std::tie(after.gold, after.cells, after.squads, after.levels),
              std::tie(before.gold, before.cells, before.squads, before.levels));
  }
}

TEST(Forest, MovingSwapsTwoCells) {
  PlayedForest played(rich_people());
  played.attempt(PlaceUnit{0, {0, 0}, "grunt"});
  played.attempt(PlaceUnit{0, {0, 1}, "archer"});
  EXPECT_EQ(played.attempt(MoveUnit{0, {0, 2}, {0, 0}}), "the cell is empty");
  EXPECT_EQ(played.attempt(MoveUnit{0, {0, 0}, {9, 0}}), "the cell is off the grid");
  played.attempt(MoveUnit{0, {0, 0}, {0, 1}});
  played.attempt(MoveUnit{0, {0, 1}, {0, 3}});
  EXPECT_EQ(std::vector(played.player(0).cells.begin(), played.player(0).cells.begin() + 4),
            (std::vector<std::uint32_t>{1, empty_cell, empty_cell, 0}));
}

TEST(Boons, AreFreeWaitToBeChosenAndComeFromOneOfferForAll) {
  PlayedForest played(rich_people({"waves.boon_every=1"}));
  const auto offer = [&](std::size_t player) { return boon_offer(played.world(), played.player(player)); };
  const auto take = [&](std::size_t upgrade) {
    return played.attempt(BuyUpgrade{0, played.scene.rules().upgrades.at(upgrade).id});
  };
  EXPECT_EQ(played.attempt(BuyUpgrade{0, "ironwood"}), "that is not on offer");
  played.run(2 * wave_ticks);
  ASSERT_EQ(offer(0).size(), boons_offered);
  EXPECT_EQ(offer(0), offer(1));
  const std::int64_t gold = played.player(0).gold;
  EXPECT_EQ(take(offer(0).at(1)), "");
  EXPECT_EQ(take(offer(0).at(2)), "");
  EXPECT_TRUE(offer(0).empty());
  EXPECT_EQ(played.player(0).gold, gold);
  EXPECT_EQ(played.attempt(BuyUpgrade{0, "harvest"}), "that is not on offer");
}

TEST(Seasons, StrengthenATraitForAllAndBeginWithFullRefunds) {
  PlayedForest played(
      rich_people({"waves.season_length=2", "units=[{id='a', speed=0, armour='light'}, {id='b', speed=0}]",
                   "waves.weariness=0",
                   "upgrades=[{id='s', kind='season', traits=['light'], health=2}, {id='g', kind='growth', "
                   "levels=9, income=7}]"}));
  const auto refund = [&] { return refund_of(played.world(), played.player(1), 0); };
  played.attempt(PlaceUnit{1, {0, 0}, "a"});
  played.attempt(PlaceUnit{1, {1, 0}, "b"});
  played.run_to_wave();
  EXPECT_EQ(refund(), 5);
  played.run_to_wave();
  EXPECT_EQ(refund(), 10);
  played.run_to_wave();
  EXPECT_EQ(refund(), 5);
  std::vector<float> healths;
  for (const Entity unit : played.units(1)) healths.push_back(played.world().get<Health>(unit).left);
  EXPECT_EQ(healths, (std::vector<float>{100, 100, 100, 100, 200, 100}));
  EXPECT_EQ(played.player(0).gold, 5000 + 50 + 57 + 64);
}

TEST(Forest, UnitsThatNeverFightTireAndDoNotPileUp) {
  PlayedForest played(
      rich_people({"units=[{id='a', speed=0}]", "waves.weariness=0.25", "escalation.per_wave=0"}));
  played.attempt(PlaceUnit{0, {0, 0}, "a"});
  EXPECT_EQ(played.run(7 * wave_ticks + 9).world().count<Unit>(), 4);
}

TEST(Maps, WalkersGoRoundObstaclesAndEachHalfOfAGridTakesItsOwnWay) {
  for (const char* map : {"brook", "stones"}) {
    PlayedForest played(
        rich_people({std::string("match.map=") + map, "bases.attackable=false", "units.grunt.speed=8"}));
    for (std::int32_t column = 0; column < 6; ++column) played.game.send(PlaceUnit{1, {column, 0}, "grunt"});
    played.run_to_wave();
    const NavGrid& ground = played.world().singleton<NavGrid>();
    const bool forks = played.world().singleton<Lane>().ways() == 2;
    for (int tick = 0; tick < 1200; ++tick) {
      played.run(1).world().each([&](Position position, Route route) {
        const bool is_on_its_way =
            !forks || std::abs(position.at.y) > 9 || (position.at.x > 0) == (route.way == 1);
        ASSERT_TRUE(is_open(ground.at(ground.cell_at(position.at))) && is_on_its_way) << map;
      });
    }
    played.world().each([&](Position position, With<Unit>) { EXPECT_LT(position.at.y, -40) << map; });
  }
}

TEST(Ledger, BlamesEachTypeForTheHealthThatItTookAndNotesTheBreak) {
  PlayedForest played(two_people({"match.map=meadow", "bases.damage=0"}));
  for (std::int32_t column = 0; column < 6; ++column) {
    played.game.send(PlaceUnit{0, {column, 0}, "grunt"});
    played.game.send(PlaceUnit{1, {column, 0}, column % 2 == 0 ? "treant" : "toadstool"});
  }
  played.run(2 * wave_ticks - 1);
  ASSERT_TRUE(played.units(0).empty());
  const Rules& rules = played.scene.rules();
  const WaveRecord& record = played.world().singleton<Ledger>().waves.back();
  const auto tally = [&](std::uint32_t team, const char* type) {
    return record.tallies[team][find_id(rules.units, type)];
  };
  EXPECT_NEAR(tally(0, "grunt").taken, 6 * 115, 0.01);
  EXPECT_EQ(tally(0, "grunt").lost, 6);
  EXPECT_GT(min(tally(1, "treant").dealt, tally(1, "toadstool").dealt), 50);
  EXPECT_NEAR(tally(1, "treant").dealt + tally(1, "toadstool").dealt,
              6 * 115 + record.tallies[0].back().taken, 0.01);
  EXPECT_NEAR(tally(0, "grunt").dealt, tally(1, "treant").taken + tally(1, "toadstool").taken, 0.01);
  EXPECT_EQ(std::pair(record.wave, record.broken), std::pair(1U, Side::team_0));
}

}  // namespace
}  // namespace forest
