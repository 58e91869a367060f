// The host's recent snapshots and commands, from which it recomputes its state after the tick of a guest's
// desync.
#pragma once

#include <deque>

#include "muster/core/executor.hpp"
#include "muster/scene/game.hpp"

namespace muster::net {

class TickHistory {
 public:
  /// Call it before each tick, with its commands queued. Ticks before `oldest_wanted` may be forgotten.
  void record(const Game& game, std::uint64_t oldest_wanted);

  /// A second game that runs from a snapshot to the end of `last_tick`.
  class Rerun {
   public:
    Rerun(const Scene& scene, std::uint64_t last_tick);

    /// Runs only a few ticks, so as not to stall the real game. Returns whether it has finished.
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
  struct Segment {
    std::uint64_t first_tick = 0;
    Snapshot start;
    std::vector<Command> commands;
  };

  std::deque<Segment> segments_;
};

}  // namespace muster::net
