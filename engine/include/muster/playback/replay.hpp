// Replays: a Recorder writes one while a game is played, and a Replay plays it back and checks the result.
#pragma once

#include <set>

#include "muster/playback/save.hpp"

namespace muster {

class OutputFile;
class RecordingWriter;

/// Where a replay stopped matching the hashes in its recording.
struct Mismatch {
  std::uint64_t last_good;         ///< The state was right after this many ticks,
  std::uint64_t first_bad;         ///< and wrong after this many.
  std::vector<std::string> types;  ///< The components and singletons that differed.

  /// What differed at the next keyframe, with the recorded value first.
  std::optional<Difference> difference;
};

/// A sentence for the user.
std::string to_text(const Mismatch& mismatch);

/// Plays a recording in a game, and checks the recorded hashes. After a mismatch it goes on, and loads the
/// recorded state at each keyframe.
class Replay {
 public:
  /// Loads the recording's first state into a game made with `Game::Start::empty`. `now` is `origin_of` that
  /// game's scene. The recording and the game must outlive the replay. This, `step` and `go_to_keyframe_for`
  /// throw InputError for a damaged recording.
  Replay(const Recording& recording, Game& game, const Origin& now);

  /// Whether the game has reached the recording's last tick.
  bool at_end() const { return game_->ticks_run() >= recording_->last_tick(); }

  /// Runs one tick, unless it is at its end.
  void step();

  /// The tick of the last keyframe that is not after `tick`.
  std::uint64_t keyframe_for(std::uint64_t tick) const { return find_keyframe(tick).tick; }

  /// Loads that keyframe.
  void go_to_keyframe_for(std::uint64_t tick);

  /// The recording that it plays.
  const Recording& recording() const { return *recording_; }

  /// The earliest mismatch found so far.
  const std::optional<Mismatch>& mismatch() const { return mismatch_; }

  /// What is known to have changed in the program since the recording, a sentence each.
  const std::vector<std::string>& changes() const { return changes_; }

  /// Whether the scene says that its rules have changed since, so that a mismatch is no surprise.
  bool rules_changed() const { return rules_changed_; }

 private:
  const Recording::Keyframe& find_keyframe(std::uint64_t tick) const;
  void list_changes(const Origin& now);
  void load(const Recording::Keyframe& keyframe);
  void check();

  const Recording* recording_;
  Game* game_;
  std::vector<std::string> changes_;
  std::set<std::uint32_t> reshaped_;  // types whose fields have changed, and whose hashes cannot be compared
  bool rules_changed_;
  std::optional<Mismatch> mismatch_;
};

/// Writes a replay while a game is played. The file is playable at any moment, so a crash loses only the
/// ticks since the last hash check. A failed write throws, and the recorder cannot be used after that.
class Recorder {
 public:
  /// Starts at the game's current tick. An earlier file at `path` is replaced only once that tick's state is
  /// written. It records hashes every `check_every` ticks. The game must outlive the recorder.
  Recorder(const std::filesystem::path& path, const Origin& origin, const Game& game,
           std::uint64_t check_every = ticks_between_checks);

  /// It finishes the file if an exception has ended the game.
  ~Recorder();

  /// Call these around each new tick of the game, and not around those that are run again after a rewind.
  void before_tick();
  void after_tick();

  /// Completes the file. After a tick that threw, the replay ends with that tick, and so fails in the same
  /// way.
  void finish();

 private:
  enum class Phase { between_ticks, in_tick, closed };  // a write that fails leaves it closed

  struct Keyframe {
    std::uint64_t tick;
    std::uint64_t next_due;
  };

  void follow_rewind();
  void add_keyframe(bool jump);

  const Game* game_;
  std::unique_ptr<OutputFile> file_;
  std::unique_ptr<RecordingWriter> writer_;
  std::uint64_t check_every_;
  std::uint64_t reached_;
  std::vector<Keyframe> keyframes_;
  bool jumping_ = false;
  Phase phase_ = Phase::between_ticks;
};

}  // namespace muster
