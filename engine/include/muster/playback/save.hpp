// Saving a game, and going on from a save.
#pragma once

#include <filesystem>

#include "muster/persist/recording.hpp"
#include "muster/scene/game.hpp"

namespace muster {

/// What a file says about a game of this scene. `name` is the scene's, on the command line.
Origin origin_of(Scene& scene, std::string name, std::string program);

/// The bytes of a save: the state, and the commands that the player has sent since the last tick.
std::string save_bytes(const Game& game, const Origin& origin);

/// Writes them to `path`, once they have loaded into `new_scene`: one of the game's type that is not
/// configured yet. If they do not load, they go to PATH.unloadable, and this throws.
void write_save(const std::filesystem::path& path, const Game& game, const Origin& origin, Scene& new_scene);

/// The settings to configure a scene with, for a game that will take this recording.
SettingSources settings_of(const Recording& recording);

/// Puts a keyframe's state into a game. Throws InputError.
std::vector<LayoutChange> load_keyframe(Game& game, const Recording& recording,
                                        const Recording::Keyframe& keyframe);

/// Throws InputError.
Command read_command(const Game& game, const Recording& recording, const Recording::Line& line);

/// Fills a game that was started empty. Throws InputError.
void load_save(Game& game, const Recording& save);

}  // namespace muster
