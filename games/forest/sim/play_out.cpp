#include "forest/sim/play_out.hpp"

#include "muster/scene/game.hpp"

namespace forest {

MatchResult play_out(const ForestScene& scene, SimulationOptions options, std::uint64_t most_ticks,
                     const std::stop_token& stop) {
  InlineExecutor executor;
  Game game(scene, executor, options);
  while (!game.finished() && game.ticks_run() < most_ticks && !stop.stop_requested()) game.tick();

  const World& world = game.world();
  const auto& match = world.singleton<Match>();
  MatchResult result{match.over, match.winner, game.ticks_run(), {}, {}, world.hash()};
  for (std::uint32_t team = 0; team < team_count; ++team)
    result.base_health[team] = max(world.get<Health>(match.bases[team]).left, 0);
  result.cells.resize(scene.rules().units.size());
  for (const Player& player : match.players) {
    for (const std::uint32_t type : player.cells) {
      if (type != empty_cell) ++result.cells[type][player.team];
    }
  }
  return result;
}

}  // namespace forest
