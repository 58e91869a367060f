// Plays a recording, and checks that it comes out as it did.
#pragma once

#include <set>

#include "muster/persist/saved_world.hpp"
#include "muster/playback/save.hpp"

namespace muster {

struct Mismatch {
  std::uint64_t last_good;  ///< The state was right after this many ticks,
  std::uint64_t first_bad;  ///< and wrong after this many.
  std::vector<std::string> types;

  /// What differed at the next keyframe, with the recorded value first.
  std::optional<Difference> difference;
};

std::string to_text(const Mismatch& mismatch);

/// After a mismatch it goes on, and takes the recorded state at each keyframe.
class Replay {
 public:
  /// Puts a game that was started empty at the recording's start. `now` describes its scene. The recording
  /// and the game must outlive the replay. This and all that moves the game throw InputError.
  Replay(const Recording& recording, Game& game, const Origin& now);

  bool at_end() const { return game_->ticks_run() >= recording_->last_tick(); }

  /// One tick on, unless it is at its end.
  void step();

  /// The tick of the last keyframe that is not after `tick`, and going there.
  std::uint64_t keyframe_for(std::uint64_t tick) const { return find_keyframe(tick).tick; }
  void go_to_keyframe_for(std::uint64_t tick);

  const Recording& recording() const { return *recording_; }

  /// The earliest that has been met.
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

}  // namespace muster
