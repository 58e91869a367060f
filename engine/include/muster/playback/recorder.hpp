// Writes a replay while a game is played.
#pragma once

#include "muster/core/files.hpp"
#include "muster/persist/recording_writer.hpp"
#include "muster/scene/game.hpp"

namespace muster {

/// What has been written can be played at any moment, so a crash loses at most the ticks since the last
/// check. A failed write throws, and the recorder is then of no further use.
class Recorder {
 public:
  /// Starts at the game's present. An earlier file at `path` is replaced only once that moment is written.
  /// The game must outlive the recorder.
  Recorder(const std::filesystem::path& path, const Origin& origin, const Game& game,
           std::uint64_t check_every = ticks_between_checks);

  /// It finishes the file if an exception has ended the game.
  ~Recorder();

  /// Call these around each tick that the game runs in its present.
  void before_tick();
  void after_tick();

  /// After a tick that threw, the replay ends with that tick, and so fails in the same way.
  void finish();

 private:
  enum class Phase { between_ticks, in_tick, closed };  // a write that fails leaves it closed

  struct Keyframe {
    std::uint64_t tick;
    std::uint64_t next_due;
  };

  void follow_rewind();
  void add_keyframe(bool leap);

  const Game* game_;
  OutputFile file_;
  RecordingWriter writer_;
  std::uint64_t check_every_;
  std::uint64_t reached_;
  std::vector<Keyframe> keyframes_;
  bool leaping_ = false;
  Phase phase_ = Phase::between_ticks;
};

}  // namespace muster
