// Scripted players with a single idea, which the computer's levels are measured against.
#pragma once

#include "muster/scene/game.hpp"

#include "forest/sim/state.hpp"

namespace forest {

/// It spends all its gold as soon as it can, front row first. It also takes its boons, buys the tiers that
/// its idea needs, and sets off its blast when its tree is about to fall.
class OneIdeaPlayer {
 public:
  /// Besides the id of each unit type. `income` buys all of that first, and then as `random` does.
  static constexpr std::array<std::string_view, 2> other_ideas{"income", "random"};

  OneIdeaPlayer(std::uint32_t player, std::string idea, std::uint64_t seed)
      : number_(player), idea_(std::move(idea)), random_(seed, 0, player, 0) {}

  /// Call it before each tick.
  void play(Game& game);

 private:
  void buy_unit(Game& game, std::size_t type);

  std::uint32_t number_;
  std::string idea_;
  Random random_;
  std::optional<std::size_t> wanted_;  // the type that it is saving for
};

/// The cells in the order in which a simple player fills them: front rows first, from the middle outward.
std::vector<Cell> front_first(const Grid& grid);

}  // namespace forest
