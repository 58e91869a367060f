// The wave, the regions and paths, against a slow and obvious search.
#include <queue>

#include "muster/navigation/pathfinder.hpp"

#include "engine/simulation/navigation/crowd.hpp"
#include "simulation/navigation/wavefront.hpp"

namespace navigation_test {
namespace {

using detail::middle_of;

constexpr float no_way = std::numeric_limits<float>::infinity();

/// The worst of the square of cells that a body covers, or 0.
int slow_cost(const NavGrid& grid, GridCell corner, int size) {
  int worst = 0;
  bool fits = true;
  GridBox{corner, {corner.x + size, corner.y + size}}.each([&](GridCell cell) {
    fits = fits && is_open(grid.at(cell));
    worst = std::max(worst, cost_of(grid.at(cell)));
  });
  return fits ? worst : 0;
}

/// Dijkstra's search in eight directions, cutting no corner.
std::vector<float> slow_search(const NavGrid& grid, GridCell goal, int size = 1) {
  std::vector<float> costs(grid.cells.size(), no_way);
  std::priority_queue<std::pair<float, GridCell>, std::vector<std::pair<float, GridCell>>, std::greater<>>
      queue;
  if (slow_cost(grid, goal, size) != 0) queue.emplace(0.0F, goal);
  while (!queue.empty()) {
    const float cost = queue.top().first;
    const GridCell here = queue.top().second;
    queue.pop();
    if (costs[here.y * grid.width + here.x] <= cost) continue;
    costs[here.y * grid.width + here.x] = cost;
    GridBox::of(here).grown(1).each([&](GridCell next) {
      const int weight = slow_cost(grid, next, size);
      if (weight != 0 && slow_cost(grid, {here.x, next.y}, size) != 0 &&
          slow_cost(grid, {next.x, here.y}, size) != 0)
        queue.emplace(cost + length(middle_of(next) - middle_of(here)) * static_cast<float>(weight), next);
    });
  }
  return costs;
}

/// A way at any angle is never longer than one in eight directions, and at most 8% shorter over even ground.
void expect_costs_like(const std::vector<float>& slow, const detail::Wavefront& wave, const NavGrid& grid,
                       float least_share) {
  grid.bounds().each([&](GridCell cell) {
    const float wanted = slow[cell.y * grid.width + cell.x];
    ASSERT_EQ(wave.cost_at(cell) <= detail::longest_way, wanted != no_way) << cell.x << ' ' << cell.y;
    if (wanted == no_way) return;
    const float found = static_cast<float>(wave.cost_at(cell)) / detail::cell_cost;
    ASSERT_LE(found, wanted * 1.01F + 0.5F) << cell.x << ' ' << cell.y;
    ASSERT_GE(found, wanted * least_share) << cell.x << ' ' << cell.y;
  });
}

TEST(Wavefront, CostsWhatASlowSearchDoesOnRandomGridsWithRandomEdits) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 0, 0, 0);
    const auto size = static_cast<std::uint8_t>(1 + seed % 3);
    const bool has_costs = seed >= 6;
    NavGrid grid = random_grid(random, 50, 37, size == 1 ? 1 + seed % 4 : 7);
    detail::ClearanceMaps maps;
    detail::Wavefront wave;
    for (int edit = 0; edit < 5; ++edit) {
      scribble(grid, random, NavCell::wall, 5);
      scribble(grid, random, barrier(5), 3);
      scribble(grid, random, open_ground(has_costs ? 2 : 1), 14);
      EXPECT_TRUE(maps.update(grid));
      const detail::ClearanceMap& map = maps.get(size, Travel::walk);
      const GridCell goal = map.nearest_open(random.inside(grid.area())).value();
      wave.start(map, {GridBox::of(goal), {}, grid.bounds(), detail::longest_way});
      while (!wave.finished())
        wave.advance(1 + random.below(500), edit % 2 == 0 ? best_simd() : Simd::scalar);
      expect_costs_like(slow_search(grid, goal, size), wave, grid, has_costs ? 0.88F : 0.92F);
    }
  }
}

TEST(Wavefront, IsRoundOnOpenGround) {
  const NavGrid grid = NavGrid::open(80, 80);
  const detail::ClearanceMap map(grid, 1, Travel::walk);
  detail::Wavefront wave;
  wave.start(map, {{}, {{10, 20}}, grid.bounds(), detail::longest_way});
  wave.advance(UINT64_MAX, best_simd());
  std::vector<std::uint8_t> codes;
  wave.copy_flow(grid.bounds(), codes);
  GridBox{{30, 0}, {80, 80}}.each([&](GridCell cell) {
    const Vec2 way = middle_of({10, 20}) - middle_of(cell);
    ASSERT_NEAR(static_cast<float>(wave.cost_at(cell)) / detail::cell_cost / length(way), 1, 0.015);
    ASSERT_GT(dot(detail::flow::directions[codes[cell.y * 80 + cell.x]], normalised(way)), 0.9975F)
        << "over four degrees";
  });
}

float length_of(const std::vector<Vec2>& path) {
  float total = 0;
  for (std::size_t corner = 1; corner < path.size(); ++corner)
    total += length(path[corner] - path[corner - 1]);
  return total;
}

/// The least squared distance from a cell to any that a search has reached.
float nearest_reached(const std::vector<float>& costs, const NavGrid& grid, GridCell to) {
  float nearest = no_way;
  grid.bounds().each([&](GridCell cell) {
    if (costs[cell.y * grid.width + cell.x] != no_way)
      nearest = min(nearest, distance_squared(middle_of(cell), middle_of(to)));
  });
  return nearest;
}

TEST(Pathfinder, AgreesWithASlowSearchOnRandomGridsWithRandomEdits) {
  Random random(3, 0, 0, 0);
  NavGrid grid = random_grid(random, 40, 34);
  Pathfinder paths;
  std::array<int, 2> cut_off_and_joined{};
  for (int edit = 0; edit < 60; ++edit) {
    SCOPED_TRACE(edit);
    scribble(grid, random, edit % 3 == 0 ? open_ground() : NavCell::wall, 5);
    paths.update(grid);
    const GridCell from = grid.cell_at(paths.nearest_free(random.inside(grid.area())).value());
    const GridCell to = grid.cell_at(random.inside(grid.area().grown(-0.1F)));
    const std::vector<float> costs = slow_search(grid, from);
    const float shortest = costs[to.y * grid.width + to.x];
    ++cut_off_and_joined[shortest != no_way ? 1 : 0];
    EXPECT_EQ(paths.reachable(middle_of(from), middle_of(to)), shortest != no_way);

    const std::vector<Vec2> path = paths.path(middle_of(from), middle_of(to), 0.3F);
    ASSERT_GE(path.size(), 2U);
    EXPECT_EQ(distance_squared(path.back(), middle_of(to)), nearest_reached(costs, grid, to));
    EXPECT_LE(length_of(path), shortest * 1.03F);
    for (std::size_t corner = 1; corner < path.size(); ++corner)
      EXPECT_TRUE(grid.is_clear(path[corner - 1], path[corner]));
  }
  EXPECT_GT(std::ranges::min(cut_off_and_joined), 10);
}

TEST(Pathfinder, TheNearestFreePlaceIsThatOfASearchOfAllCells) {
  Random random(4, 0, 0, 0);
  const NavGrid grid = random_grid(random, 30, 30, 9);
  Pathfinder paths(grid);
  for (int trial = 0; trial < 100; ++trial) {
    const Vec2 point = random.inside(grid.area());
    float nearest = is_open(grid.at(grid.cell_at(point))) ? 0 : no_way;
    grid.bounds().each([&](GridCell cell) {
      nearest = is_open(grid.at(cell)) ? min(nearest, distance_squared(point, middle_of(cell))) : nearest;
    });
    EXPECT_EQ(distance_squared(paths.nearest_free(point).value(), point), nearest);
  }
  EXPECT_EQ(Pathfinder(NavGrid::open(2, 9)).nearest_free({1, 1}, 1.2F), std::nullopt);
}

TEST(Pathfinder, APathIsStraightInTheOpenAndGoesRoundDearGroundAndNarrowGaps) {
  NavGrid grid = NavGrid::open(40, 30);
  EXPECT_EQ(Pathfinder(grid).path({1.2F, 3}, {37, 14.5F}), (std::vector<Vec2>{{1.2F, 3}, {37, 14.5F}}));
  grid.fill({{18, 0}, {22, 20}}, open_ground(20));
  EXPECT_NEAR(length_of(Pathfinder(grid).path({5, 5}, {35, 5})), 44.5F, 1.5F);

  Pathfinder gaps(grid_with(40, 30, {{{20, 0}, {21, 5}}, {{20, 6}, {21, 25}}}));
  EXPECT_NEAR(length_of(gaps.path({5, 5.5F}, {35, 5.5F}, 0.4F)), 30, 0.1F);
  EXPECT_GT(length_of(gaps.path({5, 5.5F}, {35, 5.5F}, 1.2F)), 49);
  EXPECT_FALSE(gaps.reachable({5, 10}, {35, 10}, 3));
}

TEST(FlowFields, AgentsArriveInTheTimeOfTheSlowSearchAfterRandomEdits) {
  constexpr float speed = 12;
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1, 0, 0);
    Crowd crowd(random_grid(random, 100, 70, 1 + seed % 5));
    const GridCell goal{50, 35};
    std::vector<Entity> agents(12);
    for (Entity& agent : agents)
      agent = crowd.add(random.inside(crowd.grid().area()), {0, speed, NavGoal::point(middle_of(goal))});
    for (int edit = 0; edit < 8; ++edit) {
      scribble(crowd.run(7).grid(), random, edit % 2 == 0 ? NavCell::wall : open_ground(), 14);
      crowd.grid().fill(GridBox::of(goal).grown(3), open_ground());
    }
    const std::vector<float> costs = slow_search(crowd.run(30).grid(), goal);
    std::vector<std::pair<float, Entity>> due;
    for (const Entity agent : agents) {
      const GridCell cell = crowd.grid().cell_at(crowd.at(agent));
      if (const float cost = costs[cell.y * 100 + cell.x]; cost != no_way)
        due.emplace_back((cost * 1.03F + 2) / speed * ticks_per_second, agent);
    }
    ASSERT_GT(due.size(), 6U);
    std::ranges::sort(due);
    int ticks = 0;
    for (const auto& [deadline, agent] : due) {
      for (; static_cast<float>(ticks) < deadline; ++ticks) crowd.run(1);
      EXPECT_LT(length(crowd.at(agent) - middle_of(goal)), 0.01F);
    }
  }
}

}  // namespace
}  // namespace navigation_test
