#include "muster/navigation/fog_of_war.hpp"

#include "engine/simulation/navigation/crowd.hpp"

namespace navigation_test {
namespace {

struct Foggy {
  explicit Foggy(const NavGrid& grid) { world.set_singleton(grid); }

  const FogOfWar& after(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    return world.singleton<FogOfWar>();
  }

  InlineExecutor executor;
  Simulation simulation{Schedule().add<update_fog_of_war<&Place::at>>("fog"), executor};
  World& world = simulation.world();
};

TEST(FogOfWar, ATeamSeesADiscAndRemembersIt) {
  Foggy game(NavGrid::open(40, 40));
  const Entity scout = game.world.create(Place{{10.5F, 10.5F}}, FogRevealer{6, 3});
  const FogOfWar& fog = game.after(1);
  fog.bounds.each([&](GridCell cell) {
    ASSERT_EQ(fog.is_visible(3, cell), (cell.x - 10) * (cell.x - 10) + (cell.y - 10) * (cell.y - 10) <= 36)
        << cell.x << ' ' << cell.y;
    ASSERT_FALSE(fog.is_explored(0, cell));
  });
  game.world.set(scout, Place{{30, 30}});
  game.after(10);
  EXPECT_TRUE(fog.is_visible(3, {30, 33}));
  EXPECT_FALSE(fog.is_visible(3, {10, 10}));
  EXPECT_TRUE(fog.is_explored(3, {10, 10}));
  EXPECT_FALSE(fog.is_explored(3, {-1, 10}));
}

TEST(FogOfWar, WallsAreSeenAndHideWhatIsBehindThemButBarriersDoNot) {
  NavGrid grid = grid_with(30, 30, {{{15, 8}, {16, 13}}});
  grid.fill({{5, 8}, {6, 13}}, barrier(5));
  Foggy game(grid);
  game.world.create(Place{{10.5F, 10.5F}}, FogRevealer{20});
  const FogOfWar& fog = game.after(1);
  EXPECT_TRUE(fog.is_visible(0, {15, 10}));
  EXPECT_FALSE(fog.is_visible(0, {20, 10}));
  EXPECT_TRUE(fog.is_visible(0, {20, 19}));
  EXPECT_TRUE(fog.is_visible(0, {2, 10}));
}

TEST(FogOfWar, ACrowdSeesWhatItsMembersDoOverSeveralTicksAndAllThatIsInPlainSight) {
  Random random(1, 0, 0, 0);
  const NavGrid grid = random_grid(random, 150, 150, 8);
  Foggy crowd(grid);
  std::vector<std::uint8_t> by_any(grid.cells.size());
  for (int member = 0; member < 100; ++member) {
    const Place place{grid.centre_of(grid.cell_at(random.inside({{40, 40}, {110, 110}})))};
    crowd.world.create_many(3, place, FogRevealer{30});
    Foggy alone(grid);
    alone.world.create(place, FogRevealer{30});
    const FogOfWar& fog = alone.after(1);
    std::ranges::transform(by_any, fog.visible, by_any.begin(), std::bit_or<std::uint8_t>{});
    const GridCell other = grid.cell_at(place.at + random.direction() * 12);
    EXPECT_TRUE(fog.is_visible(0, other) || !grid.in_sight(place.at, grid.centre_of(other)));
  }
  EXPECT_FALSE(crowd.after(1).eyes.empty());
  EXPECT_EQ(crowd.after(19).visible, by_any);
}

}  // namespace
}  // namespace navigation_test
