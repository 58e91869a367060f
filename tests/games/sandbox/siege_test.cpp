#include "sandbox/sim/siege/siege.hpp"

#include "muster/navigation/fog_of_war.hpp"
#include "muster/navigation/pathfinder.hpp"

#include "sandbox/sim/siege/commands.hpp"
#include "sandbox/sim/siege/waves.hpp"
#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/orders.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace siege_test {
namespace {

using namespace sandbox;

class Besieged : public support::Played<SkirmishScene> {
 public:
  explicit Besieged(std::initializer_list<std::string> settings = {"siege.computer=false"})
      : Played({.preset = "siege", .assignments = settings}) {}

  const Siege& siege() const { return world().singleton<Siege>(); }
  Entity building_at(GridCell offset) const {
    return world().singleton<Fort>().at({keep_cell.x + offset.x, keep_cell.y + offset.y});
  }

  /// Returns why it was refused.
  template <class Move>
  std::string play(const Move& move) {
    const std::size_t refused = game.rejections().size();
    game.send(move);
    return run(1).game.rejections().size() > refused ? game.rejections().back().reason : "";
  }

  void set(const std::string& singleton, const std::string& field, std::int64_t value) {
    game.send_script(R"({"do": "edit_singleton", "tick": )" + std::to_string(game.ticks_run()) +
                         R"(, "singleton": ")" + singleton + R"(", "field": ")" + field + R"(", "value": )" +
                         std::to_string(value) + '}',
                     "the test");
  }

  /// Both are from the keep's middle.
  std::string wall(Vec2 from, Vec2 to) {
    return play(Build{0, BuildingKind::wall, keep_point + to, keep_point + from});
  }
  void swarm(Vec2 offset, std::uint32_t count) {
    play(SpawnBlock{horde, count, Box::around(keep_point + offset, {8, 8}), 2});
  }
};

TEST(Siege, TheLastWaveIsOverAHundredThousandAndABruteCanComeFromAnyEdge) {
  for (const SiegeLevel level : {SiegeLevel::easy, SiegeLevel::normal, SiegeLevel::hard})
    EXPECT_GT(wave_size(wave_count - 1, level), 100'000U);
  EXPECT_LE(dawn_tick, 72'000U);
  Pathfinder ground(siege_map());
  for (int along = 2; along < siege_map_side; along += 7) {
    for (const float edge : {2.0F, 13.0F, siege_map_side - 13.0F, siege_map_side - 2.0F}) {
      ASSERT_TRUE(ground.reachable({static_cast<float>(along), edge}, keep_point, 0.9F));
      ASSERT_TRUE(ground.reachable({edge, static_cast<float>(along)}, keep_point, 0.9F));
    }
  }
}

TEST(Siege, BuildingCostsGoldAndNeedsFreeGroundNearTheKeepAndAwayFromTheHorde) {
  Besieged game;
  const std::int64_t gold = game.run(1).game.world().singleton<Siege>().gold;
  EXPECT_EQ(game.wall({-10, -10}, {9, -3}), "");
  EXPECT_EQ(game.world().count<Building>(), 21U);
  EXPECT_EQ(game.siege().gold, gold - std::int64_t{20} * type_of(BuildingKind::wall).cost);
  EXPECT_FALSE(
      game.world().singleton<NavGrid>().is_clear(keep_point + Vec2{-5, -5}, keep_point + Vec2{-5, -15}));

  EXPECT_TRUE(support::mentions(game.play(Build{0, BuildingKind::tower, keep_point}), {"no room"}));
  EXPECT_TRUE(support::mentions(game.play(Build{0, BuildingKind::tower, {20, 20}}), {"no room"}));
  game.swarm({30, 30}, 60);
  EXPECT_TRUE(
      support::mentions(game.play(Build{0, BuildingKind::tower, keep_point + Vec2{30, 30}}), {"too close"}));
  EXPECT_TRUE(support::mentions(game.play(Order{.team = horde, .to = Vec2{1, 1}}), {"no orders"}));

  EXPECT_EQ(game.play(Demolish{0, Box::around(keep_point, {40, 40})}), "");
  EXPECT_EQ(game.world().count<Building>(), 1U);
  EXPECT_EQ(game.siege().gold, gold - std::int64_t{10} * type_of(BuildingKind::wall).cost);
  game.set("Siege", "gold", 1);
  EXPECT_TRUE(support::mentions(game.wall({-10, 20}, {10, 20}), {"gold"}));
  EXPECT_TRUE(support::mentions(game.play(Recruit{}), {"gold"}));
  EXPECT_EQ(game.scene.check(game.world()), Refusal{});
}

TEST(Siege, TheHordeBreaksThroughWhereTheWallIsThinnest) {
  Besieged game({"siege.computer=false", "units.swarmer={health=1e6, damage=40, speed=12}"});
  for (const float side : {-8.0F, 8.0F}) {
    game.wall({-8, side}, {8, side});
    game.wall({side, -8}, {side, 8});
  }
  // A second wall, on all sides but the south.
  game.wall({-9, -9}, {9, -9});
  for (const float side : {-9.0F, 9.0F}) game.wall({side, -9}, {side, 9});
  const std::size_t built = game.world().count<Building>();
  game.swarm({20, -4}, 12);
  for (int tick = 0; tick < 1500 && game.world().count<Building>() == built; ++tick) game.run(1);
  const std::span<const BuildingFell> fallen = game.game.events().of<BuildingFell>();
  ASSERT_FALSE(fallen.empty());
  EXPECT_EQ(fallen[0].building.corner.y, keep_cell.y + 8);
  EXPECT_TRUE(is_open(game.world().singleton<NavGrid>().at(fallen[0].building.corner)));

  game.run(240);
  EXPECT_LT(game.world().get<Health>(game.building_at({})).left, type_of(BuildingKind::keep).health);
}

TEST(Siege, RepairsCostHalfOfWhatIsMissing) {
  Besieged game;
  game.play(Build{0, BuildingKind::tower, keep_point + Vec2{10, 10}});
  EXPECT_TRUE(support::mentions(game.play(Repair{}), {"nothing"}));
  const Entity tower = game.building_at({10, 10});
  game.game.send_script(
      R"({"tick": 2, "do": "edit_field", "generation": 1, "component": "Health", "field": "left", "value": 450, "entity": )" +
          std::to_string(tower.index) + '}',
      "the test");
  const std::int64_t gold = game.siege().gold;
  EXPECT_EQ(game.play(Repair{}), "");
  EXPECT_EQ(game.world().get<Health>(tower).left, 900);
  EXPECT_EQ(game.siege().gold, gold - 15);
}

TEST(Siege, TowersKillAndTheLastWaveSlainIsAVictory) {
  Besieged game;
  game.play(Build{0, BuildingKind::catapult, keep_point + Vec2{0, -10}});
  game.play(Recruit{0, SiegeUnit::archer});
  EXPECT_EQ(game.world().count<Unit>(), squad_size);
  game.swarm({0, -40}, 80);
  game.set("Siege", "waves", wave_count);
  EXPECT_TRUE(
      game.run(20).world().singleton<FogOfWar>().is_visible(defenders, {keep_cell.x, keep_cell.y - 40}));
  EXPECT_FALSE(game.world().singleton<FogOfWar>().is_explored(defenders, {5, 5}));
  for (int tick = 0; tick < 900 && !game.game.finished(); ++tick) game.run(1);
  EXPECT_EQ(game.siege().winner, defenders);
  EXPECT_TRUE(support::mentions(game.play(Repair{}), {"over"}));
}

TEST(Siege, TheKeepsFallIsADefeatAndDawnAVictory) {
  Besieged lost({"siege.computer=false", "units.swarmer.damage=1e5"});
  lost.swarm({0, 9}, 40);
  EXPECT_TRUE(lost.run(100).game.finished());
  EXPECT_EQ(lost.siege().winner, horde);

  Besieged held;
  held.swarm({0, 100}, 40);
  Snapshot state;
  state.take(held.world());
  World later;
  state.restore(later);
  later.singleton<Clock>().tick = dawn_tick;
  state.take(later);
  held.game.restore(state);
  held.run(1);
  EXPECT_EQ(held.siege().winner, defenders);
}

TEST(Siege, AWaveCanBeCalledEarlyForTheGoldOfTheWait) {
  Besieged game;
  const std::int64_t gold = game.siege().gold;
  EXPECT_EQ(game.play(CallWave{}), "");
  EXPECT_GT(game.siege().gold, gold + 100);
  EXPECT_TRUE(support::mentions(game.play(CallWave{}), {"still coming"}));
  EXPECT_EQ(game.run(200).game.world().count<Unit>(), wave_size(0, SiegeLevel::normal));
}

TEST(Siege, TheComputerBuildsOnlyWhileItHasEverySeat) {
  Besieged game({"siege.players=2"});
  game.play(HandOver{1, false});
  EXPECT_EQ(game.run(120).world().count<Building>(), 1U);
  EXPECT_EQ(game.scene.seats(game.world()),
            (std::vector<Seat>{{"Defenders", "computer"}, {"Defenders", ""}}));
  game.play(HandOver{1, true});
  EXPECT_GT(game.run(240).world().count<Building>(), 100U);
}

}  // namespace
}  // namespace siege_test
