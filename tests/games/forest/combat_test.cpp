#include <fstream>

#include <unistd.h>

#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "games/forest/forest.hpp"
#include "simulation/scene/edit_command.hpp"

namespace forest {
namespace {

/// The first wave of these types, which are named a and b, has just entered a lane 20 long.
class Fight : public PlayedForest {
 public:
  Fight(const std::string& a, const std::string& b,
        std::initializer_list<PlaceUnit> placed = {{0, {2, 0}, "a"}, {1, {2, 0}, "b"}})
      : PlayedForest(two_people({"field.size=[50,24]", "match.map=meadow", "bases.attackable=false",
                                 "units=[{id='a', " + a + "}, {id='b', " + b + "}]"})) {
    for (const PlaceUnit& unit : placed) game.send(unit);
    run_to_wave();
  }

  float lost(std::uint32_t team, std::size_t unit = 0) const {
    const Entity entity = units(team).at(unit);
    return world().get<Vitality>(entity).full - world().get<Health>(entity).left;
  }
};

TEST(Combat, ArmourScalesDamageByItsType) {
  Fight fight("range=30, damage_type='swift', armour='heavy'",
              "range=30, damage_type='swift', armour='light'");
  fight.run(1);
  EXPECT_EQ(fight.lost(0), 7.5F);
  EXPECT_EQ(fight.lost(1), 12.5F);
}

TEST(Combat, AUnitHitsOnlyTheLayersThatItCan) {
  for (const auto& [hits, layer, lost] : {std::tuple{"ground", "air", 0},
                                          {"ground", "ground", 10},
                                          {"air", "ground", 0},
                                          {"air", "air", 10},
                                          {"both", "air", 10}}) {
    Fight fight(std::string("range=30, hits='") + hits + "'", std::string("layer='") + layer + "'");
    fight.run(1);
    EXPECT_EQ(fight.lost(1), lost) << hits << " at " << layer;
  }
}

TEST(Combat, AProjectileHurtsWhenItArrives) {
  Fight fight("range=30, attack='ranged', projectile_speed=60, against_air=3", "speed=0, layer='air'");
  EXPECT_EQ(fight.run(19).world().count<Projectile>(), 1);
  EXPECT_EQ(fight.lost(1), 0);
  EXPECT_EQ(fight.run(3).world().count<Projectile>(), 0);
  EXPECT_EQ(fight.lost(1), 30);
}

TEST(Combat, SplashHurtsNearbyEnemiesByHalf) {
  Fight fight("range=30, attack='ranged', projectile_speed=600, splash=2.5", "speed=0",
              {{0, {2, 0}, "a"}, {1, {2, 0}, "b"}, {1, {3, 0}, "b"}, {1, {4, 0}, "b"}});
  fight.run(10);
  EXPECT_EQ((std::array{fight.lost(1, 0), fight.lost(1, 1), fight.lost(1, 2)}), (std::array{10.F, 5.F, 0.F}));
}

TEST(Combat, ABurstHitsItsTargetInFullAndHeedsArmour) {
  Fight fight("range=30, attack='ranged', projectile_speed=600, splash=100, damage_type='swift'",
              "speed=0, armour='light'",
              {{0, {2, 0}, "a"}, {0, {2, 1}, "b"}, {1, {2, 0}, "b"}, {1, {5, 3}, "b"}});
  fight.run(10);
  EXPECT_EQ((std::array{fight.lost(1, 0), fight.lost(1, 1), fight.lost(0, 1)}),
            (std::array{12.5F, 6.25F, 0.F}));
}

TEST(Combat, AWiderSplashTakesNoMoreMemory) {
  const auto resident_bytes = [] {
    std::int64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
  };
  const auto growth = [&](const std::string& splash) {
    PlayedForest played(
        two_people({"battle={army=2000, layout='mixed'}", "units.archer.projectile_speed=600", splash}));
    const std::int64_t before = resident_bytes();
    played.run(2);
    return resident_bytes() - before;
  };
  // A thousand bursts with 2,000 victims each: even eight bytes for a pair would be more.
  const std::int64_t narrow = growth("units.archer.splash=1");
  EXPECT_LT(growth("units.archer.splash=100"), narrow + 12'000'000);
}

TEST(Combat, AHealerWithAnyRangeChoosesTheMostHurtFriendWhoIsNoHealer) {
  Fight fight("speed=0, damage=0", "range=10000, speed=0, damage=0, heal=6",
              {{0, {0, 0}, "a"}, {0, {1, 0}, "a"}, {0, {2, 0}, "a"}, {0, {3, 0}, "b"}, {1, {0, 0}, "a"}});
  const auto hurt = [&](Entity unit, const char* left) {
    fight.game.send(EditField{{unit, "Health", "left", left}});
  };
  for (const auto& [unit, left] : {std::pair{0, "90"}, {1, "70"}, {2, "70"}, {3, "10"}})
    hurt(fight.units(0).at(unit), left);
  hurt(fight.units(1).at(0), "5");
  fight.run(20);
  EXPECT_EQ(
      (std::array{fight.lost(0, 0), fight.lost(0, 1), fight.lost(0, 2), fight.lost(0, 3), fight.lost(1)}),
      (std::array{10.F, 24.F, 30.F, 90.F, 95.F}));
}

TEST(Combat, AHealerMendsAFriendUpToItsFullHealth) {
  Fight fight("range=21, speed=0, cooldown=100", "range=5, speed=0, damage=0, heal=6",
              {{0, {2, 0}, "a"}, {1, {2, 0}, "a"}, {1, {2, 1}, "b"}});
  EXPECT_EQ(fight.lost(1), 0);
  fight.run(20);
  EXPECT_EQ(fight.lost(1), 4);
  fight.run(60);
  EXPECT_EQ(fight.lost(1), 0);
}

TEST(Combat, OnlyAUnitWithSightLeavesItsTrackForAnEnemy) {
  for (const bool sighted : {false, true}) {
    Fight fight(sighted ? "sight=15" : "sight=0", "speed=0, damage=0", {{0, {0, 0}, "a"}, {1, {5, 0}, "b"}});
    fight.run(600);
    EXPECT_EQ(fight.lost(1) > 0, sighted);
  }
}

TEST(Combat, AShortWeaponReachesTheLargestBody) {
  Fight fight("radius=0.5, range=1, sight=9", "radius=4, damage=0, health=1000, sight=9");
  fight.run(600);
  EXPECT_GT(fight.lost(1), 0);
}

TEST(Combat, BodiesThatEnterOnOnePointMoveApart) {
  PlayedForest played(two_people({"waves.row_spacing=0", "units.grunt={speed=0, radius=0.5}"}));
  for (std::int32_t row = 0; row < 4; ++row) played.game.send(PlaceUnit{0, {0, row}, "grunt"});
  played.run(wave_ticks + 200);
  ASSERT_EQ(played.units(0).size(), 4);
  for (const Entity a : played.units(0)) {
    for (const Entity b : played.units(0)) {
      const float distance = length(played.world().get<Position>(a).at - played.world().get<Position>(b).at);
      constexpr float squeezed_diameter = 0.9F;
      EXPECT_TRUE(a == b || distance > 0.95F * squeezed_diameter) << distance;
    }
  }
}

TEST(Combat, APileOfMoreBodiesThanCanPushOneStillComesApart) {
  PlayedForest played(
      two_people({"grid={columns=3, rows=32, cell_size=0.1}", "waves.row_spacing=0", "bases.attackable=false",
                  "units=[{id='a', cost=0, squad=16, speed=0, radius=0.5}]"}));
  for (std::size_t cell = 0; cell < played.match().grid.cells(); ++cell)
    played.game.send(PlaceUnit{0, played.match().grid.cell_at(cell), "a"});
  played.run(wave_ticks + 40);
  const std::vector<Position> positions = played.all<Position>();
  ASSERT_EQ(positions.size(), 1536);
  const auto touches_last = [&](Position other) {
    return distance_squared(other.at, positions.back().at) < 1;
  };
  EXPECT_LT(std::ranges::count_if(positions, touches_last), 400);
}

TEST(Combat, OnEveryMapBothTeamsPassEachWaypointAndReachTheFarBase) {
  for (const std::string& map : ids_of(PlayedForest(two_people()).scene.setup().maps)) {
    for (std::uint32_t team = 0; team < team_count; ++team) {
      PlayedForest played(two_people({"match.map=" + map, "bases.attackable=false", "units.grunt.speed=9"}));
      played.game.send(PlaceUnit{team, {5, 3}, "grunt"});
      played.run_to_wave();
      const std::vector<Waypoint>& points = played.world().singleton<Lane>().points;
      std::vector<float> closest(points.size(), 100);
      const Entity unit = played.units(team).at(0);
      for (int tick = 0; tick < 1200; ++tick) {
        const Vec2 at = played.run(1).world().get<Position>(unit).at;
        for (std::size_t point = 0; point < points.size(); ++point)
          closest[point] = min(closest[point], length(at - points[point].at));
      }
      EXPECT_LT(std::ranges::max(closest), 5.6F) << map;
      EXPECT_LT(team == 0 ? closest.back() : closest.front(), 0.1F) << map;
    }
  }
}

}  // namespace
}  // namespace forest
