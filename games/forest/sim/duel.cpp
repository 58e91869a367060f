#include "forest/sim/duel.hpp"

#include "muster/scene/game.hpp"

#include "forest/sim/commands.hpp"
#include "forest/sim/scene.hpp"

namespace forest {

float duel(SettingSources settings, std::size_t first, std::size_t second, std::uint32_t gold) {
  settings.assignments.insert(settings.assignments.end(),
                              {"match={players=1, bots=['none', 'none']}", "bases.attackable=false",
                               "economy.start_gold=" + std::to_string(gold)});
  ForestScene scene;
  configure(scene, settings);
  InlineExecutor executor;
  Game game(scene, executor);
  const Grid& grid = scene.setup().grid;
  for (std::int32_t cell = 0; cell < grid.columns * grid.rows; ++cell) {
    // Front rows first, from the middle outward. What cannot be paid for is refused.
    const std::int32_t outward = cell % grid.columns;
    const Cell place{grid.columns / 2 + (outward % 2 == 0 ? outward / 2 : -(outward + 1) / 2),
                     cell / grid.columns};
    game.send(PlaceUnit{0, place, scene.rules().units.at(first).basic.id});
    game.send(PlaceUnit{1, place, scene.rules().units.at(second).basic.id});
  }

  const auto health = [&] {
    std::array<float, team_count> sums{};
    game.world().each([&](Health one, Team team, With<Unit>) { sums[team.number] += one.left; });
    return sums;
  };
  const auto& match = game.world().singleton<Match>();
  while (match.waves == 0) game.tick();
  const auto start = health();
  auto left = start;
  while (match.ticks_to_wave > 1 && left[0] > 0 && left[1] > 0) {
    game.tick();
    left = health();
  }
  return left[0] / max(start[0], 1) - left[1] / max(start[1], 1);
}

}  // namespace forest
