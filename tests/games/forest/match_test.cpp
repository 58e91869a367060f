#include "games/forest/forest.hpp"
#include "support/folder.hpp"

namespace forest {
namespace {

TEST(Forest, GoldIsTakenOnlyForARealPlacement) {
  PlayedForest played({.preset = "classic", .assignments = {"economy.start_gold=20"}});
  EXPECT_EQ(played.attempt(PlaceUnit{0, {0, 0}, "Grunt"}), "");
  EXPECT_EQ(played.attempt(PlaceUnit{0, {0, 0}, "grunt"}), "the cell is taken");
  for (const Cell cell : {Cell{6, 0}, Cell{0, 4}, Cell{-1, 0}, Cell{0, -1}}) {
    EXPECT_EQ(played.attempt(PlaceUnit{0, cell, "grunt"}), "the cell is off the grid");
  }
  EXPECT_EQ(played.attempt(PlaceUnit{0, {1, 0}, "archer"}), "not enough gold");
  EXPECT_EQ(played.attempt(PlaceUnit{2, {1, 0}, "grunt"}), "there is no such player");
  EXPECT_EQ(played.player(0).gold, 10);
  EXPECT_EQ(played.player(1).gold, 20);
}

TEST(Forest, SellingRefundsAPartRoundedDown) {
  PlayedForest played(two_people({"economy.refund=0.29", "units.grunt.cost=100"}));
  EXPECT_EQ(played.attempt(SellUnit{0, {1, 1}}), "the cell is empty");
  for (const char* type : {"grunt", "archer"}) {
    played.attempt(PlaceUnit{0, {1, 1}, type});
    played.attempt(SellUnit{0, {1, 1}});
  }
  EXPECT_EQ(played.player(0).gold, 1000 - 100 + 29 - 15 + 4);
}

TEST(Forest, AWaveEntersOnTimeInItsColumnsAndRows) {
  PlayedForest played(two_people());
  played.game.send(PlaceUnit{0, {0, 3}, "grunt"});
  played.game.send(PlaceUnit{1, {4, 1}, "grunt"});
  EXPECT_EQ(played.run(wave_ticks - 1).world().count<Unit>(), 0);
  EXPECT_EQ(played.match().seconds_to_wave(), 1);
  played.run(1);
  EXPECT_EQ(played.world().get<Position>(played.units(0).at(0)).at, (Vec2{-5, -54}));
  EXPECT_EQ(played.world().get<Position>(played.units(1).at(0)).at, (Vec2{3, 50}));
  EXPECT_EQ(played.player(0).gold, 1040);
}

TEST(Forest, InTheClassicGameNothingHarmsABaseOrPaysMore) {
  PlayedForest played({.preset = "classic"});
  played.game.send(PlaceUnit{0, {2, 0}, "grunt"});
  played.run(30 * wave_ticks);
  EXPECT_FALSE(played.match().over);
  EXPECT_EQ(played.world().get<Health>(played.match().bases[1]).left, played.scene.rules().bases.health);
  EXPECT_EQ(played.player(0).gold, 90 + 30 * 50);
}

TEST(Forest, AnUpgradeChangesOnlyUnitsThatSpawnLater) {
  PlayedForest played(
      two_people({"units.grunt.speed=0", "upgrades.bark={health=2, levels=2, units=['GRUNT']}"}));
  played.game.send(PlaceUnit{0, {0, 0}, "grunt"});
  played.run_to_wave();
  const std::int64_t gold = played.player(0).gold;
  played.attempt(BuyUpgrade{0, "bark"});
  played.attempt(BuyUpgrade{0, "bark"});
  EXPECT_EQ(played.attempt(BuyUpgrade{0, "bark"}), "the upgrade is at its highest level");
  EXPECT_EQ(played.player(0).gold, gold - 50 - 80);
  played.game.send(PlaceUnit{0, {5, 0}, "archer"});
  played.run_to_wave();
  std::vector<float> healths;
  for (const Entity unit : played.units(0)) healths.push_back(played.world().get<Health>(unit).left);
  const auto& types = played.scene.rules().units;
  EXPECT_EQ(healths, (std::vector{types[0].basic.health, 4 * types[0].basic.health, types[1].basic.health}));
}

TEST(Forest, TheOrchardAndTheMiddlePay) {
  PlayedForest played(two_people());
  played.game.send(PlaceUnit{0, {2, 0}, "treant"});
  played.game.send(BuyUpgrade{1, "orchard"});
  played.run(2 * wave_ticks);
  EXPECT_EQ(played.player(1).gold, 1000 - 50 + 2 * 60);
  EXPECT_EQ(played.match().middle, Side::team_0);
  const std::int64_t gold = played.player(0).gold;
  played.run(wave_ticks);
  EXPECT_EQ(played.player(0).gold, gold + 50 + 8);
}

TEST(Forest, TheOneBlastKillsOnlyEnemiesOnItsOwnHalf) {
  PlayedForest played(two_people({"bases.damage=0"}));
  played.game.send(PlaceUnit{0, {2, 0}, "grunt"});
  played.run_to_wave();
  EXPECT_EQ(played.attempt(Blast{1}), "no enemy is on this half of the lane");
  played.run_to_wave();
  ASSERT_EQ(played.units(0).size(), 2);
  EXPECT_EQ(played.attempt(Blast{1}), "");
  ASSERT_EQ(played.units(0).size(), 1);
  EXPECT_LT(played.world().get<Position>(played.units(0)[0]).at.y, 0);
  EXPECT_EQ(played.attempt(Blast{1}), "no blast is left");
}

TEST(Forest, FellingABaseWinsAndEndsTheBuying) {
  PlayedForest played(two_people({"bases.health=50"}));
  played.game.send(PlaceUnit{1, {2, 0}, "treant"});
  played.run(3 * wave_ticks);
  EXPECT_TRUE(played.game.finished());
  EXPECT_EQ(played.match().winner, Side::team_1);
  EXPECT_EQ(played.attempt(PlaceUnit{0, {0, 0}, "grunt"}), "the match is over");
}

TEST(Forest, AMatchInWhichNobodyBuysIsDrawnWithinHalfAnHour) {
  PlayedForest played(two_people());
  played.run(30 * 60 * ticks_per_second);
  EXPECT_TRUE(played.game.finished());
  EXPECT_EQ(played.match().winner, Side::neither);
}

TEST(Forest, ReloadingMatchesTypesByIdAndRefundsThoseThatAreGone) {
  PlayedForest played(two_people());
  played.game.send(PlaceUnit{0, {0, 0}, "grunt"});
  played.game.send(PlaceUnit{0, {1, 0}, "owl"});
  played.game.send(BuyUpgrade{0, "bark"});
  played.run_to_wave();
  const std::int64_t gold = played.player(0).gold;
  played.game.send_script(
      R"({"tick": 2400, "do": "reload", "units": [{"id": "newt", "cost": 1}, {"id": "owl", "health": 7}], "upgrades": [{"id": "bark", "health": 3}]}
                             {"tick": 2400, "do": "place", "player": 0, "cell": [2, 0], "unit": "newt"})",
      "script");
  EXPECT_EQ(played.attempt(PlaceUnit{0, {3, 0}, "grunt"}), "there is no such unit type now");
  EXPECT_EQ(played.player(0).gold, gold + 10 - 1);
  ASSERT_EQ(played.units(0).size(), 1);
  const Entity veteran = played.units(0)[0];
  EXPECT_EQ(played.world().get<Unit>(veteran).type, 1);
  EXPECT_GT(played.world().get<Health>(veteran).left, 100);
  played.run_to_wave();
  const auto healths = played.all<Health>();
  EXPECT_EQ(std::ranges::count(healths, 21, &Health::left), 1);
}

TEST(Forest, ReloadingTheSameRulesChangesNoOutcome) {
  const auto dump = [](bool reloading) {
    PlayedForest played({.preset = "watch"});
    played.run(100);
    if (reloading) played.game.send(Reload{played.scene.rules()});
    played.run(3 * wave_ticks);
    return std::tuple(played.player(0).cells, played.player(1).gold, played.world().count<Unit>());
  };
  EXPECT_EQ(dump(true), dump(false));
}

TEST(Forest, WrongDataNamesItsKey) {
  const auto refused = [](const char* assignment, support::Phrases phrases) {
    return support::is_bad_input([&] { PlayedForest(two_people({assignment})); }, phrases);
  };
  EXPECT_TRUE(refused("match.map=serpant", {"match.map", "serpent"}));
  EXPECT_TRUE(refused("upgrades.bark.units=['grnt']", {"upgrades", "grnt", "grunt"}));
  EXPECT_TRUE(refused("units.grunt.splash=2", {"splash", "projectile"}));
  EXPECT_TRUE(refused("units.owl.armour=hevy", {"armour", "heavy"}));
  EXPECT_TRUE(refused("units.owl.model=owl.obj", {"model", ".glb"}));
  EXPECT_TRUE(refused("match.players=9", {"match.players", "1 to 8"}));
  EXPECT_TRUE(support::is_bad_input(
      [] {
        PlayedForest().game.send(PlaceUnit{0, {}, "dragon"});
      },
      {"dragon"}));
}

TEST(Forest, PrintedSettingsReadBackAsTheSameMatch) {
  for (const char* preset : {"classic", "watch"}) {
    PlayedForest played({.preset = preset});
    const support::Folder folder;
    PlayedForest again({.config_file = folder.write("all.toml", settings_text(played.scene))});
    EXPECT_EQ(again.world().hash(), played.world().hash());
    EXPECT_EQ(settings_text(again.scene), settings_text(played.scene));
  }
}

}  // namespace
}  // namespace forest
