#include "muster/persist/saved_world.hpp"

#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace sandbox {
namespace {

using support::with;
using PlayedSkirmish = support::Played<SkirmishScene>;

constexpr std::size_t grunt = 0;
constexpr std::size_t archer = 1;

TEST(Skirmish, AUnitMarchesToTheEnemyBasePointAndRests) {
  PlayedSkirmish played;
  played.game.send(SpawnUnit{0, grunt, Vec2{3, 44}});
  EXPECT_NEAR(length(played.run(60).all<Position>()[0].at - Vec2{0, 48}), 2, 1e-3);
  const Vec2 resting = played.run(60).all<Position>()[0].at;
  EXPECT_LE(length(resting - Vec2{0, 48}), 0.05F);
  EXPECT_EQ(played.run(10).all<Position>()[0].at, resting);
}

TEST(Skirmish, AGruntHitsEverySixtiethTick) {
  PlayedSkirmish played;
  played.game.send(SpawnUnit{0, grunt, Vec2{0, 0}});
  played.game.send(SpawnUnit{1, grunt, Vec2{0, 1}});
  EXPECT_EQ(played.run(1).all<Health>()[1].left, 90);
  EXPECT_EQ(played.run(59).all<Health>()[1].left, 90);
  EXPECT_EQ(played.run(1).all<Health>()[1].left, 80);
}

TEST(Skirmish, AMassBattleSortsItsUnitsButNotItsPillsNorASaveFromBeforeItDidSo) {
  SkirmishScene scene;
  configure(scene, {.assignments = {"battle={army=20000, layout='mixed'}", "pills.count=9000"}});
  InlineExecutor executor;
  Game game(scene, executor);
  const auto is_as_spawned = []<class Kind>(const World& world, Kind /*kind*/) {
    std::vector<Entity> order;
    world.each([&](Entity entity, With<Kind> /*of_kind*/) { order.push_back(entity); });
    return std::ranges::is_sorted(order);
  };
  game.tick();
  EXPECT_FALSE(is_as_spawned(game.world(), Unit{}));
  EXPECT_TRUE(is_as_spawned(game.world(), Pill{}));

  for (const bool has_the_mark : {true, false}) {
    World world;
    world.set_singleton(Clock{});
    scene.PillsScene::populate(world, Random(1, 0, 0, 0));
    world.set_singleton(
        make_roster(world, std::array{UnitType{"grunt", 10, 100, 3, 0}, UnitType{"archer", 10, 100, 3, 0}}));
    raise_armies(world, {20'000, Layout::mixed}, Random(1, 0, 0, 0));
    if (has_the_mark) world.set_singleton(MassBattle{});
    game.load(capture(world), 0, "a save");
    game.resume();
    game.tick();
    EXPECT_EQ(is_as_spawned(game.world(), Unit{}), !has_the_mark);
  }
}

TEST(Skirmish, EqualUnitsKillEachOtherInOneTick) {
  PlayedSkirmish played;
  played.game.send(SpawnUnit{0, grunt, Vec2{0, 0}});
  played.game.send(SpawnUnit{1, grunt, Vec2{0, 1}});
  EXPECT_EQ(played.run(540).world().count<Unit>(), 2);
  EXPECT_EQ(played.run(1).world().count<Unit>(), 0);
  EXPECT_EQ(played.game.events().of<Died>().size(), 2);
}

TEST(Skirmish, AUnitKeepsItsTargetWhenANearerOneComes) {
  PlayedSkirmish played(with({"units.grunt.speed=0"}));
  played.game.send(SpawnUnit{0, archer, Vec2{0, 0}});
  played.game.send(SpawnUnit{1, grunt, Vec2{0, 5}});
  const Entity first = played.run(1).all<Target>()[0].who;
  ASSERT_TRUE(first);
  played.game.send(SpawnUnit{1, grunt, Vec2{0, 3}});
  EXPECT_EQ(played.run(5).all<Target>()[0].who, first);
}

TEST(Skirmish, FirstTargetsAreThoseThatASearchOfAllUnitsFinds) {
  for (const char* range : {"units.archer.range=0.4", "units.archer.range=6", "units.archer.range=5000"}) {
    PlayedSkirmish played(with({"battle.army=300", "battle.layout=mixed", range}));
    const std::vector<Entity> units = entities_by_index<Unit>(played.run(1).world());
    const auto positions = played.all<Position>();
    const auto teams = played.all<Team>();
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      const float reach = played.world().get<Weapon>(units[unit]).range;
      Entity nearest;
      float best = reach * reach;
      for (std::size_t other = units.size(); other-- > 0;) {
        const float squared = distance_squared(positions[unit].at, positions[other].at);
        if (teams[other].number == teams[unit].number || squared > best) continue;
        best = squared;
        nearest = units[other];
      }
      ASSERT_EQ(played.world().get<Target>(units[unit]).who, nearest) << range;
    }
  }
}

TEST(Skirmish, AWaveGivesBothTeamsTheSameTypes) {
  PlayedSkirmish played;
  played.game.send(SpawnWave{});
  std::array<std::vector<std::uint32_t>, team_count> types;
  played.run(1).world().each([&](Unit unit, Team team) { types[team.number].push_back(unit.type); });
  EXPECT_EQ(types[0].size(), 20);
  EXPECT_EQ(types[0], types[1]);
  EXPECT_GT(std::ranges::count(types[0], archer), 0);
}

TEST(Skirmish, TwoTypesWithOneIdAreBadInput) {
  EXPECT_TRUE(support::is_bad_input([] { PlayedSkirmish(with({"units=[{id='a'},{id='A'}]"})); },
                                    {"units", "two have the id"}));
}

TEST(Skirmish, AllocatesNothingInASteadyTick) {
  support::expect_steady_ticks_not_to_allocate<SkirmishScene>(
      with({"battle.army=2500", "battle.layout=mixed"}), 10, 300);
}

}  // namespace
}  // namespace sandbox
