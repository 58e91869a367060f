// From a map to a horde that chases a player.
#include "muster/simulation.hpp"

#include "expect.hpp"

using namespace muster;

// clang-format off
struct Position { Vec2 at; };   MUSTER_COMPONENT(Position, at);
// clang-format on

int main() {
  const auto threads = make_executor();
  Simulation simulation(Schedule().add<navigate<&Position::at>>("navigate"), *threads);
  World& world = simulation.world();
  const NavGrid& grid = world.set_singleton(NavGrid::from_rows({"..........#.........",  //
                                                                "..........#....#....",  //
                                                                "..........#....#....",  //
                                                                "..........#....#....",  //
                                                                "...............#....",  //
                                                                "...............#...."}));
  const Entity player = world.create(Position{{18, 4}}, NavTarget{});
  GridBox{{0, 0}, {8, 6}}.each([&](GridCell cell) {
    world.create(Position{grid.centre_of(cell)},
                 NavAgent{.radius = 0.4F, .speed = 4, .goal = NavGoal::nearest()});
  });

  const auto zombies_at_the_player = [&] {
    const Vec2 prey = world.get<Position>(player).at;
    return Query<Position, With<NavAgent>>(world).sum(
        [&](Position zombie) { return length(zombie.at - prey) < 1.2F ? 1 : 0; });
  };
  expect(Pathfinder(grid).path({1, 1}, {18, 4}, 0.4F).size() > 3, "the way has corners");
  for (int tick = 0; tick < 900; ++tick) simulation.tick();
  expect(zombies_at_the_player() >= 4 && zombies_at_the_player() <= 10, "as many surround the player as fit");

  world.set(player, Position{{2, 2}});
  for (int tick = 0; tick < 900; ++tick) simulation.tick();
  expect(zombies_at_the_player() >= 4, "they follow");
}
