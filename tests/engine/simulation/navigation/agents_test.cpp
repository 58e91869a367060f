// Where agents go, and how the work for that is spread over ticks.
#include "muster/persist/snapshot.hpp"

#include "engine/simulation/navigation/crowd.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace navigation_test {
namespace {

const NavGrid two_doors = grid_with(60, 60, {{{30, 0}, {31, 8}}, {{30, 12}, {31, 50}}, {{30, 54}, {31, 60}}});

TEST(Agents, CrossOpenGroundInAStraightLineAndStopOnTheSpot) {
  for (const std::optional<NavGrid>& ground :
       {std::optional<NavGrid>(), std::optional(NavGrid::open(50, 50))}) {
    Crowd crowd(ground);
    const Entity walker = crowd.add({5, 5}, {0.4F, 6, NavGoal::point({45, 14})});
    EXPECT_LT(length(crowd.run(205).at(walker) - Vec2{25, 9.5F}), 0.01F);
    EXPECT_NEAR(crowd.run_until(300, [&] { return crowd.all_arrived(); }), 205, 1);
    EXPECT_LT(length(crowd.run(10).at(walker) - Vec2{45, 14}), 0.001F);
  }
}

TEST(Agents, TakeTheNewBestWayWithinASecondOfAChange) {
  Crowd crowd(two_doors);
  const NavAgent agent{0.4F, 1, NavGoal::point({55, 10})};
  const Entity walker = crowd.add({5, 10}, agent);
  const auto heads_down = [&] { return crowd.world().get<NavAgent>(walker).heading.y > 0.7F; };
  crowd.run(20);
  EXPECT_FALSE(heads_down());
  crowd.grid().fill({{30, 8}, {31, 12}}, NavCell::wall);
  EXPECT_LT(crowd.run_until(60, heads_down), 60);
  EXPECT_GT(flow_at(crowd.world(), agent, crowd.at(walker)).value().y, 0.7F);

  // Past `fill`, as an inspector's edit would be.
  crowd.grid().cells[10 * 60 + 30] = open_ground();
  EXPECT_LT(crowd.run_until(60, [&] { return !heads_down(); }), 60);
}

TEST(Agents, WhoAreCutOffRestAtTheNearestPlaceAndGoOnWhenAWayOpens) {
  Crowd crowd(grid_with(40, 20, {{{20, 0}, {22, 20}}, {{0, 10}, {20, 11}}}));
  const NavAgent agent{0.4F, 12, NavGoal::point({30, 4.5F})};
  const Entity upper = crowd.add({3, 3}, agent);
  const Entity lower = crowd.add({3, 17}, agent);
  EXPECT_TRUE(crowd.run(200).all_arrived());
  EXPECT_LT(length(crowd.at(upper) - Vec2{19.6F, 4.5F}), 0.5F);
  EXPECT_LT(length(crowd.at(lower) - Vec2{19.6F, 11.4F}), 0.7F);
  EXPECT_EQ(searches_pending(crowd.world()), 0U);

  crowd.grid().fill({{20, 18}, {22, 20}}, open_ground());
  EXPECT_LT(length(crowd.run(240).at(lower) - Vec2{30, 4.5F}), 0.01F);
  EXPECT_LT(crowd.at(upper).x, 20);
}

TEST(Agents, WhoStandWhereAWallAppearsArePutOnTheNearestFreeGround) {
  Crowd crowd(NavGrid::open(20, 20));
  const Entity small = crowd.add({5.2F, 10.5F}, {});
  const Entity large = crowd.add({11.8F, 4.5F}, {1.2F});
  const Entity outside = crowd.add({-50, 1.5F}, {});
  crowd.run(1).grid().fill({{4, 0}, {13, 20}}, NavCell::wall);
  crowd.run(1);
  EXPECT_EQ(crowd.at(small), (Vec2{3.5F, 10.5F}));
  EXPECT_EQ(crowd.at(large), (Vec2{14.5F, 4.5F}));
  EXPECT_EQ(crowd.at(outside), (Vec2{0.5F, 1.5F}));
}

TEST(Agents, GoByAWayThatTheyFitOrOverTheWallsIfTheyFly) {
  Crowd crowd(grid_with(40, 40, {{{20, 0}, {21, 10}}, {{20, 11}, {21, 30}}, {{20, 35}, {21, 40}}}));
  const Entity giant = crowd.add({5, 10.5F}, {1.2F, 12, NavGoal::point({35, 10.5F})});
  const Entity bird =
      crowd.add({5, 20}, {.speed = 12, .goal = NavGoal::point({35, 20}), .travel = Travel::fly});
  const Entity racer = crowd.add({5, 22}, {0.4F, 3000, NavGoal::point({35, 22})});
  EXPECT_LT(length(crowd.run(15).at(racer) - Vec2{35, 22}), 0.01F);
  EXPECT_GT(crowd.run(115).at(giant).y, 30);
  EXPECT_LT(length(crowd.run(25).at(bird) - Vec2{35, 20}), 0.01F);
  EXPECT_LT(length(crowd.run(200).at(giant) - Vec2{35, 10.5F}), 0.01F);
}

TEST(Agents, WhoBreachPressOnTheWeakestBarrierUnlessAWayRoundIsShorter) {
  NavGrid grid = NavGrid::open(30, 60);
  grid.fill({{15, 0}, {16, 58}}, barrier(60));
  grid.fill({{15, 14}, {16, 15}}, barrier(9));
  Crowd crowd(grid);
  const NavAgent breacher{.speed = 12, .goal = NavGoal::point({25, 5}), .travel = Travel::breach};
  const Entity presser = crowd.add({5, 5}, breacher);
  const Entity walker = crowd.add({5, 3}, {.speed = 12, .goal = breacher.goal});
  EXPECT_LT(length(crowd.run(120).at(presser) - Vec2{14.6F, 14.5F}), 0.6F);
  EXPECT_GT(crowd.world().get<NavAgent>(presser).blocked_ticks, 20);
  EXPECT_GT(crowd.at(walker).y, 24);
  crowd.grid().fill({{15, 14}, {16, 15}}, open_ground());
  EXPECT_LT(length(crowd.run(100).at(presser) - Vec2{25, 5}), 1);
}

TEST(Agents, AreInsideAnAreaWhenTheyRest) {
  Crowd crowd(two_doors);
  const Box area{{40, 20}, {50, 30}};
  crowd.add_block({{20, 8}, {25, 12}}, {0.4F, 9, NavGoal::inside(area)});
  EXPECT_LT(crowd.run_until(900, [&] { return crowd.all_arrived(); }), 900);
  EXPECT_EQ(crowd.count([&](Vec2 at, const NavAgent& /*agent*/) { return area.contains(at); }), 20U);
}

TEST(Agents, ChaseTheTargetOfTheirSetThatIsNearestToWalkTo) {
  Crowd crowd(two_doors);
  const Entity hunter = crowd.add({28, 30}, {0.4F, 12, NavGoal::nearest(2)});
  EXPECT_EQ(crowd.run(20).at(hunter), (Vec2{28, 30}));
  crowd.world().create(Place{{27, 30}}, NavTarget{1});
  crowd.world().create(Place{{33, 30}}, NavTarget{2});
  const Entity prey = crowd.world().create(Place{{10, 30}}, NavTarget{2});
  EXPECT_LT(length(crowd.run(110).at(hunter) - Vec2{10, 30}), 0.8F);
  crowd.world().set(prey, Place{{4, 44}});
  EXPECT_LT(length(crowd.run(110).at(hunter) - Vec2{4, 44}), 0.8F);
  crowd.world().destroy(prey);
  EXPECT_LT(length(crowd.run(330).at(hunter) - Vec2{33, 30}), 0.8F);

  Crowd without_grid(std::nullopt);
  without_grid.add({}, {.goal = NavGoal::nearest()});
  EXPECT_TRUE(support::is_misuse([&] { without_grid.run(1); }, {"needs a NavGrid"}));
}

/// Groups with goals of their own, and a horde, on a map that takes several ticks to search.
void fill_with_groups(Crowd& crowd, int groups, int horde) {
  Random random(5, 0, 0, 0);
  const Box area = crowd.grid().area();
  for (int group = 0; group < groups; ++group) {
    const Vec2 home = random.inside(area);
    const NavAgent agent{group % 5 == 0 ? 0.9F : 0.4F, 9, NavGoal::point(random.inside(area)),
                         static_cast<std::uint8_t>(group % 2)};
    for (int one = 0; one < 7; ++one) crowd.add(home + random.inside({{}, {3, 3}}), agent);
  }
  crowd.world().create(Place{area.centre()}, NavTarget{});
  for (int one = 0; one < horde; ++one) crowd.add(random.inside(area), {0.4F, 5, NavGoal::nearest()});
}

TEST(FlowFields, ManyOrdersAreSpreadOverTicksAndAllServedWithinASecond) {
  Random random(6, 0, 0, 0);
  Crowd crowd(random_grid(random, 256, 256, 9));
  fill_with_groups(crowd, 100, 0);
  EXPECT_GT(searches_pending(crowd.run(2).world()), 50U);
  EXPECT_LT(crowd.run_until(60, [&] { return searches_pending(crowd.world()) == 0; }), 58);

  // A change matters only to the searches that came near it.
  crowd.run(12).grid().fill({{0, 0}, {3, 3}}, open_ground(2));
  EXPECT_LT(searches_pending(crowd.run(1).world()), 50U);

  crowd.world().destroy_all<With<NavAgent>>();
  EXPECT_TRUE(crowd.run(130).world().singleton<FlowFields>().fields.empty());
}

TEST(FlowFields, TheFutureIsTheSameOnEveryMachineAndAfterARestoreInMidSearch) {
  Random ground(7, 0, 0, 0);
  const NavGrid grid = random_grid(ground, 360, 340, 9);
  const auto play = [&](const support::Machine* machine, bool restores) {
    Crowd crowd(grid, machine);
    fill_with_groups(crowd, 10, 2200);
    Random random(8, 0, 0, 0);
    Snapshot snapshot;
    int in_mid_search = 0;
    for (int tick = 0; tick < 14; ++tick) {
      if (tick % 3 == 1) scribble(crowd.grid(), random, NavCell::wall, 30);
      const auto& searches = crowd.run(1).world().singleton<FlowFields>().searches;
      in_mid_search +=
          std::ranges::any_of(searches, [](const auto& search) { return search.steps > 0; }) ? 1 : 0;
      if (!restores) continue;
      snapshot.take(crowd.world());
      snapshot.restore(crowd.world());
    }
    EXPECT_GT(in_mid_search, 1);
    return crowd.world().hash();
  };
  const std::uint64_t wanted = play(nullptr, false);
  EXPECT_EQ(play(nullptr, true), wanted);
  for (const support::Machine& machine : support::machines())
    EXPECT_EQ(play(&machine, false), wanted) << machine.name;
}

TEST(FlowFields, ASteadyTickAllocatesNothing) {
  Crowd crowd(two_doors);
  crowd.add_block({{2, 20}, {12, 30}}, {0.4F, 3, NavGoal::point({55, 10})});
  crowd.run(60);
  EXPECT_EQ(support::allocations_in([&] { crowd.run(30); }), 0);
}

}  // namespace
}  // namespace navigation_test
