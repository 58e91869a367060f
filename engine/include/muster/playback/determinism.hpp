// Finds where a scene breaks the rules of determinism.
#pragma once

#include "muster/persist/saved_world.hpp"
#include "muster/scene/game.hpp"

namespace muster {

struct Divergence {
  std::uint64_t tick;

  /// The first after which the states differ. If running the tick again did not show one, all that write the
  /// type.
  std::vector<std::string> systems;

  Difference difference;

  /// A system before that whose messages already differed, if any did.
  std::string sender;

  /// Whether it shows only between a game that was restored and one that was not.
  bool after_restore = false;
};

std::string to_text(const Divergence& divergence);

/// Plays `steady` on for up to `ticks`, beside a game from `start_other`, and compares them after every tick.
/// That one is restored from a snapshot before each tick, and now and then replaced by a new one that loads
/// its state. Each must begin as `steady` did, and should run on other threads and another instruction set. A
/// NaN in the state throws TickError.
std::optional<Divergence> check_determinism(Game& steady, FunctionRef<std::unique_ptr<Game>()> start_other,
                                            std::uint64_t ticks);

}  // namespace muster
