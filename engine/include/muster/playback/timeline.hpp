// Rewinding: takes a game back to any tick that it has run.
#pragma once

#include "muster/playback/replay.hpp"

namespace muster {

/// Keeps snapshots, close together for the recent past and further apart for the rest, and gets to the ticks
/// between them by playing on from one.
class Timeline {
 public:
  /// The memory for snapshots, unless the constructor is given another amount.
  static constexpr std::size_t default_bytes = std::size_t{192} << 20U;

  /// Starts at the game's tick, or with a replay at its start. Both must outlive the timeline. The snapshots
  /// take about `most_bytes`, but there are at least two.
  explicit Timeline(Game& game, Replay* replay = nullptr, std::size_t most_bytes = default_bytes);

  /// The earliest and the latest tick that `seek` can reach.
  std::uint64_t first() const { return first_; }
  std::uint64_t last() const { return game_->present(); }

  /// Runs one tick: a past one with the commands that it had, or else a new one. A replay stops at its end.
  void step();

  /// Goes to `tick`, clamped to the timeline. `enough` is called after each tick that has to be run on the
  /// way. If it returns true the seek stops early, and the next call goes on from there.
  void seek(
      std::uint64_t tick, FunctionRef<bool()> enough = [] { return false; });

  /// Forgets the ticks after the current one, so that play goes on from here. A replay becomes a live game.
  void resume();

  /// The replay that it follows, or null for a live game.
  const Replay* replay() const { return replay_; }

  /// The ticks that have snapshots, in order.
  std::vector<std::uint64_t> snapshot_ticks() const;

  /// The memory that the snapshots take.
  std::size_t bytes() const;

 private:
  struct Checkpoint {
    std::uint64_t tick = 0;
    bool jump = false;  // the tick before it read a file, and cannot be run again
    std::unique_ptr<Snapshot> snapshot;
    std::size_t bytes = 0;
  };

  /// The last one that is not after `tick`, or null.
  const Checkpoint* checkpoint_for(std::uint64_t tick) const;
  void add_checkpoint(bool jump);
  std::unique_ptr<Snapshot> spare_snapshot();

  Game* game_;
  Replay* replay_;
  std::size_t most_bytes_;
  std::uint64_t first_;
  std::vector<Checkpoint> checkpoints_;  // by tick
};

}  // namespace muster
