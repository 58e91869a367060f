// Finds where a scene breaks the rules of determinism.
#pragma once

#include "muster/persist/saved_world.hpp"
#include "muster/scene/game.hpp"

namespace muster {

/// Where two runs of one game first differed.
struct Divergence {
  std::uint64_t tick;

  /// The first system after which the states differ. If running the tick again did not reproduce the
  /// difference, every system that writes the type.
  std::vector<std::string> systems;

  Difference difference;

  /// An earlier system whose messages already differed, if there is one.
  std::string sender;

  /// Whether it shows only between a game that was restored and one that was not.
  bool after_restore = false;
};

/// One line that names the tick, the system and the field.
std::string to_text(const Divergence& divergence);

/// Runs `reference` for up to `ticks`, beside a second game from `start_other`, and compares them after every
/// tick. The second is restored from a snapshot before each tick, and now and then replaced by a new game
/// that loads its state. `start_other` must start each game as `reference` was started, and should use other
/// threads and another instruction set. A NaN in the state throws TickError.
std::optional<Divergence> check_determinism(Game& reference, FunctionRef<std::unique_ptr<Game>()> start_other,
                                            std::uint64_t ticks);

}  // namespace muster
