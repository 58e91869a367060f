#include "sandbox/sim/pills/commands.hpp"
#include "sandbox/sim/pills/scene.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace sandbox {
namespace {

using support::with;
using PlayedPills = support::Played<PillsScene>;

TEST(Pills, APillAtTheBoundsTurnsBackOnThatAxisOnly) {
  PlayedPills played;
  played.game.send(SpawnPill{{24.39F, 0}, {3, 4}});
  played.run(1);
  EXPECT_FLOAT_EQ(played.all<Position>()[0].at.x, 24.4F);
  EXPECT_FLOAT_EQ(played.all<Position>()[0].at.y, 4.F / 60);
  EXPECT_EQ(played.all<Heading>()[0].direction, (Vec2{-0.6F, 0.8F}));
}

TEST(Pills, APillWithoutADirectionSetsOffAlongX) {
  PlayedPills played;
  played.game.send(SpawnPill{{0, 0}, {0, 0}});
  EXPECT_NEAR(played.run(60).all<Position>()[0].at.x, 5, 1e-4);
}

TEST(Pills, StayInsideTheWallsAtAnySpeed) {
  PlayedPills played(with({"pills.count=500", "pills.speed=9999", "field.walls=[[2,3,4,5],[8,9,10,20]]"}));
  for (const Position position : played.run(30).all<Position>()) {
    ASSERT_TRUE((Box{{2, 3}, {10, 20}}.grown(-0.599F).contains(position.at)));
  }
}

TEST(Pills, ThatTouchWhilePartingTurnOnlyUnderTheMirrorRule) {
  for (const auto& [rule, after] : {std::pair{"mirror", -1.F}, {"approaching", 1.F}}) {
    PlayedPills played(with({"pills.collisions=true", std::string("pills.collision_rule=") + rule}));
    played.game.send(SpawnPill{{0.2F, 0}, {1, 0}});
    played.game.send(SpawnPill{{-0.2F, 0}, {-1, 0}});
    EXPECT_EQ(played.run(1).all<Heading>()[0].direction.x, after) << rule;
  }
}

TEST(Pills, TheGridFindsWhatTheQuadraticSearchFinds) {
  for (const char* field : {"field.size=[60,60]", "field.size=[6,6]"}) {
    const auto hash = [&](const char* search) {
      PlayedPills played(with({"pills.count=700", "pills.collisions=true", field, search}));
      played.game.send(RemovePills{50});
      played.game.send(SpawnPills{80});
      return played.run(20).world().hash();
    };
    EXPECT_EQ(hash("pills.collision_search=grid"), hash("pills.collision_search=all_pairs")) << field;
  }
}

TEST(Pills, NewOnesStartOnAnExistingOne) {
  PlayedPills played(with({"pills.speed=0"}));
  played.game.send(SpawnPill{{7, 9}, {1, 0}});
  played.game.send(SpawnPills{20});
  ASSERT_EQ(played.run(1).all<Position>().size(), 21);
  for (const Position position : played.all<Position>()) EXPECT_EQ(position.at, (Vec2{7, 9}));
}

TEST(Pills, CanBeAddedAgainAfterRemovingMoreThanThereAre) {
  PlayedPills played(with({"pills.count=3"}));
  played.game.send(RemovePills{100});
  EXPECT_EQ(played.run(1).world().count<Pill>(), 0);
  played.game.send(SpawnPills{2});
  EXPECT_EQ(played.run(1).world().count<Pill>(), 2);
}

TEST(Pills, MoreThanTheFieldHoldsAreRefused) {
  PlayedPills played(with({"pills.count=1"}));
  played.game.send(SpawnPills{crowd_limit});
  EXPECT_EQ(played.run(1).world().count<Pill>(), 1);
  EXPECT_EQ(played.game.rejections().size(), 1);
}

TEST(Pills, AFieldNarrowerThanAPillIsBadInput) {
  EXPECT_TRUE(
      support::is_bad_input([] { PlayedPills(with({"field.size=[1,50]"})); }, {"field.size", "narrower"}));
}

TEST(Pills, AllocateNothingInASteadyTick) {
  support::expect_steady_ticks_not_to_allocate<PillsScene>(
      with({"pills.count=5000", "pills.collisions=true"}), 10, 30);
}

}  // namespace
}  // namespace sandbox
