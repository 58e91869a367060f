// How bodies get along with each other, and with walls.
#include "engine/simulation/navigation/crowd.hpp"

namespace navigation_test {
namespace {

NavAgent going_to(Vec2 goal, float radius = 0.4F) { return {radius, 6, NavGoal::point(goal)}; }

TEST(Bodies, NoCentreIsEverInAWallAndNoneGetsThroughOne) {
  Random random(1, 0, 0, 0);
  NavGrid grid = random_grid(random, 30, 30, 2);
  for (std::int32_t step = 0; step < 30; ++step) grid.fill(GridBox::of({step, 29 - step}), NavCell::wall);
  grid.origin = {-700, 300};
  grid.cell_size = 16;
  Crowd crowd(grid);
  for (int agent = 0; agent < 400; ++agent) {
    const GridCell cell = grid.cell_at(random.inside(grid.box_of({{}, {14, 14}})));
    const Vec2 beyond = random.inside(grid.box_of({{20, 20}, {40, 40}}));
    const float radius = agent % 9 == 0 ? 0 : random.between(1, 8);
    if (is_open(grid.at(cell)))
      crowd.add(grid.centre_of(cell), {radius, agent % 7 == 0 ? 5000.0F : 90, NavGoal::straight_to(beyond)});
  }
  for (int tick = 0; tick < 250; ++tick) {
    for (const Vec2 at : crowd.run(1).places()) {
      const GridCell cell = grid.cell_at(at);
      ASSERT_TRUE(is_open(grid.at(cell)) && cell.x + cell.y < 29)
          << "tick " << tick << ": " << cell.x << ' ' << cell.y;
    }
  }
}

TEST(Bodies, OneThatMeetsACornerDeadOnGoesRoundIt) {
  Crowd crowd(grid_with(20, 20, {{{0, 10}, {10, 11}}}));
  const Entity walker = crowd.add({10, 5}, {0.3F, 6, NavGoal::straight_to({10, 15})});
  EXPECT_LT(length(crowd.run(130).at(walker) - Vec2{10, 15}), 0.01F);
}

TEST(Bodies, ACrowdFlowsThroughAGateKeepsApartAndComesToAFullStop) {
  for (const std::int32_t gate : {1, 3}) {
    SCOPED_TRACE(gate);
    Crowd crowd(grid_with(44, 24, {{{14, 0}, {16, 11}}, {{14, 11 + gate}, {16, 24}}}));
    crowd.add_block({{2, 7}, {12, 17}}, going_to({32, 12}));
    float deepest = 0;
    for (int round = 0; round < 100 && !crowd.all_arrived(); ++round)
      deepest = max(deepest, crowd.run(50).deepest_overlap());
    ASSERT_TRUE(crowd.all_arrived());
    EXPECT_LT(deepest, 0.45F);
    const std::vector<Vec2> at_rest = crowd.run(400).places();
    EXPECT_EQ(crowd.run(60).places(), at_rest);
    EXPECT_LT(crowd.deepest_overlap(), 0.1F);
    EXPECT_EQ(crowd.count([](Vec2 at, const NavAgent& /*agent*/) {
      return length(at - Vec2{32, 12}) > 8;
    }),
              0U);
  }
}

TEST(Bodies, FriendsPassEachOtherEvenWhereOnlyOneFits) {
  for (const std::int32_t width : {1, 6}) {
    Crowd crowd(NavGrid::open(50, width));
    crowd.add_block({{2, 0}, {8, width}}, going_to({44, 0.5F}));
    crowd.add_block({{42, 0}, {48, width}}, going_to({6, 0.5F}));
    EXPECT_EQ(crowd.run(900).count(
                  [](Vec2 at, const NavAgent& agent) { return std::abs(at.x - agent.goal.area.low.x) > 12; }),
              0U)
        << width;
  }
}

TEST(Bodies, FriendsAtRestMakeRoomButEnemiesAndThoseWhoHoldDoNot) {
  const auto get_past = [](const NavAgent& standing) {
    Crowd crowd(NavGrid::open(30, 5));
    std::vector<Entity> line(6);
    for (std::size_t one = 0; one < line.size(); ++one)
      line[one] = crowd.add({15, 0.42F + 0.83F * static_cast<float>(one)}, standing);
    crowd.add_block({{2, 0}, {10, 5}}, going_to({27, 2.5F}));
    return crowd.run(600).count(
        [](Vec2 at, const NavAgent& agent) { return agent.goal.kind == NavGoal::Kind::place && at.x > 16; });
  };
  EXPECT_EQ(get_past({}), 40U);
  EXPECT_EQ(get_past({.team = 1}), 0U);
  EXPECT_EQ(get_past({.goal = NavGoal::hold()}), 0U);
  EXPECT_EQ(get_past({.team = 1, .travel = Travel::fly}), 40U);
}

TEST(Bodies, AnEnemyComesAsCloseAsItsGapAllows) {
  Crowd crowd(std::nullopt);
  crowd.add({}, {.radius = 4, .goal = NavGoal::hold(), .team = 1});
  const Entity small = crowd.add({-9, 0}, {.goal = NavGoal::straight_to({}), .enemy_gap = 1});
  EXPECT_NEAR(length(crowd.run(300).at(small)), 1, 0.15F);
}

// Each is near one other at most, so a contact that the search missed would leave a body where it was.
TEST(Bodies, EveryContactIsFoundAtAnySizeAndHoweverFarApartTheyAre) {
  for (const float spacing : {22.0F, 3000.0F}) {
    Random random(2, 0, 0, 0);
    Crowd crowd(std::nullopt);
    std::vector<std::pair<Entity, bool>> expected_to_move;
    GridBox{{-15, -15}, {15, 15}}.each([&](GridCell cell) {
      const Vec2 at = Vec2{static_cast<float>(cell.x), static_cast<float>(cell.y)} * spacing +
                      random.inside({{}, {2, 2}});
      const float first = random.below(20) == 0 ? random.between(1, 4) : 0.4F;
      const float second = random.below(20) == 0 ? random.between(1, 4) : 0.3F;
      const bool touch = random.below(3) != 0;
      crowd.add(at + random.direction() * ((first + second) * (touch ? 0.85F : 1.05F)), {first});
      expected_to_move.emplace_back(crowd.add(at, {second}), touch);
    });
    const std::vector<Vec2> before = crowd.places();
    const std::vector<Vec2> after = crowd.run(1).places();
    for (std::size_t pair = 0; pair < expected_to_move.size(); ++pair) {
      const float grown =
          length(after[2 * pair] - after[2 * pair + 1]) - length(before[2 * pair] - before[2 * pair + 1]);
      ASSERT_EQ(grown > 0, expected_to_move[pair].second) << spacing << ", pair " << pair;
    }
  }
}

TEST(Bodies, APileOnOnePointSpreadsOutOnAllSides) {
  Crowd crowd(std::nullopt);
  crowd.world().create_many(1300, Place{{5, 5}}, NavAgent{});
  crowd.run(150);
  EXPECT_LT(crowd.count([](Vec2 at, const NavAgent& /*agent*/) {
    return length(at - Vec2{5, 5}) < 3;
  }),
            250U);
  EXPECT_LT(length(Query<Place>(crowd.world()).sum([](Place place) { return place.at; }) / 1300 - Vec2{5, 5}),
            3);
}

}  // namespace
}  // namespace navigation_test
