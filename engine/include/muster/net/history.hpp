// The host's recent past, from which it makes its state after the tick at which a guest strayed.
#pragma once

#include <deque>

#include "muster/core/executor.hpp"
#include "muster/scene/game.hpp"

namespace muster::net {

class History {
 public:
  /// Before each tick, with its commands queued. Nobody will ask about ticks before `oldest_wanted`.
  void note(const Game& game, std::uint64_t oldest_wanted);

  /// A second game, on its way to the end of a tick.
  class Rerun {
   public:
    Rerun(const Scene& scene, std::uint64_t last_tick);

    /// Runs only a little, since the real game goes on. Returns whether it has arrived.
    bool advance();
    Game& game() { return game_; }

   private:
    InlineExecutor executor_;
    Game game_;
    std::uint64_t last_tick_;
  };

  /// Null if that tick is too long ago.
  std::unique_ptr<Rerun> rerun(const Scene& scene, std::uint64_t tick) const;

 private:
  struct Stretch {
    std::uint64_t first_tick = 0;
    Snapshot start;
    std::vector<Command> commands;
  };

  std::deque<Stretch> stretches_;
};

}  // namespace muster::net
