#include "forest/sim/balance/duel.hpp"

#include "muster/scene/game.hpp"

#include "forest/sim/balance/one_idea_player.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/scene.hpp"

namespace forest {

float duel(SettingSources settings, std::size_t first, std::size_t second, std::uint32_t gold) {
  constexpr int tiers = 6;
  settings.assignments.insert(
      settings.assignments.end(),
      {"match={players=1, bots=['none', 'none']}", "bases.attackable=false",
       "economy.start_gold=" + std::to_string(gold),
       "upgrades=[{id='tier', kind='tier', cost=0, levels=" + std::to_string(tiers) + "}]"});
  ForestScene scene;
  configure(scene, settings);
  InlineExecutor executor;
  Game game(scene, executor);
  // What cannot be paid for is refused.
  const std::vector<Cell> cells = front_first(scene.setup().grid);
  for (const auto& [player, type] : {std::pair{0U, first}, {1U, second}}) {
    for (int tier = 0; tier < tiers; ++tier) game.send(BuyUpgrade{player, "tier"});
    for (const Cell cell : cells) game.send(PlaceUnit{player, cell, scene.rules().units.at(type).basic.id});
    for (int tier = 0; tier < tiers; ++tier) {
      for (const Cell cell : cells) game.send(Reinforce{player, cell});
    }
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
