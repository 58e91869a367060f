// Lets a game go back to any tick that it has been through.
#pragma once

#include "muster/playback/replay.hpp"

namespace muster {

/// Keeps snapshots, close together for the recent past and further apart for the rest, and gets to the ticks
/// between them by playing on from one.
class Timeline {
 public:
  static constexpr std::size_t default_bytes = std::size_t{192} << 20U;

  /// Starts at the game's tick, or with a replay at its start. Both must outlive the timeline. The snapshots
  /// take about `most_bytes`, but there are at least two.
  explicit Timeline(Game& game, Replay* replay = nullptr, std::size_t most_bytes = default_bytes);

  std::uint64_t first() const { return first_; }
  std::uint64_t last() const { return game_->present(); }

  /// One tick on: through the past as it was, and at the present into new time. A replay stays at its end.
  void step();

  /// Goes to the nearest tick that there is. With `enough`, which is asked after each tick that has to be
  /// played on the way, it may stop short; the next call then goes on from there.
  void seek(
      std::uint64_t tick, FunctionRef<bool()> enough = [] { return false; });

  /// Makes this moment the present, and forgets what came after. A replay becomes a game that starts here.
  void resume();

  /// Null for a game that is being played.
  const Replay* replay() const { return replay_; }

  /// The ticks that have snapshots, in order.
  std::vector<std::uint64_t> marks() const;
  std::size_t bytes() const;

 private:
  struct Mark {
    std::uint64_t tick = 0;
    bool leap = false;  // the tick before it cannot be played again
    std::unique_ptr<Snapshot> snapshot;
    std::size_t bytes = 0;
  };

  /// The last one that is not after `tick`, or null.
  const Mark* mark_for(std::uint64_t tick) const;
  void remember(bool leap);
  std::unique_ptr<Snapshot> spare_snapshot();

  Game* game_;
  Replay* replay_;
  std::size_t most_bytes_;
  std::uint64_t first_;
  std::vector<Mark> marks_;  // by tick
};

}  // namespace muster
