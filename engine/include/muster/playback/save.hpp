// Saving a game, and going on from a save.
#pragma once

#include <filesystem>

#include "muster/persist/recording.hpp"
#include "muster/scene/game.hpp"

namespace muster {

/// Describes a configured scene, for the header of a save or a replay. `name` is the scene's name on the
/// command line, and `program` the program's name and version.
Origin origin_of(Scene& scene, std::string name, std::string program);

/// The bytes of a save: the state, and the commands that the player has sent since the last tick.
std::string save_bytes(const Game& game, const Origin& origin);

/// Writes a save to `path`, after checking that it loads. `new_scene` is for that check: a scene of the
/// game's type that is not configured yet. If it does not load, it goes to PATH.unloadable instead, and this
/// throws.
void write_save(const std::filesystem::path& path, const Game& game, const Origin& origin, Scene& new_scene,
                const SaveLabel& label = {});

/// The two halves of `write_save`: a quick copy of a game, which another thread can write while the game goes
/// on.
class SaveDraft {
 public:
  /// Call it between ticks. A draft keeps its buffers, so use it again.
  void take(const Game& game, const Origin& origin);

  /// As `write_save`.
  void write(const std::filesystem::path& path, Scene& new_scene, const SaveLabel& label = {}) const;

 private:
  Snapshot snapshot_;
  std::vector<Recording::Line> commands_;
  Origin origin_;
};

/// The settings to configure a scene with, for a game that will take this recording.
SettingSources settings_of(const Recording& recording);

/// Puts a keyframe's state into a game. Throws InputError.
std::vector<LayoutChange> load_keyframe(Game& game, const Recording& recording,
                                        const Recording::Keyframe& keyframe);

/// Parses one of a recording's commands. Throws InputError.
Command read_command(const Game& game, const Recording& recording, const Recording::Line& line);

/// Loads a save into a game made with `Game::Start::empty`. Throws InputError.
void load_save(Game& game, const Recording& save);

}  // namespace muster
