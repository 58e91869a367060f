// Makes the scene and the game for a fuzzer's recording, as the program does.
#pragma once

#include "muster/playback/save.hpp"

namespace fuzz {

using namespace muster;

/// Small, so that no input takes long.
inline constexpr std::size_t most_state_bytes = std::size_t{16} << 20U;

/// Null if there is no scene of that name.
std::unique_ptr<Scene> make_scene(std::string_view name);

struct ConfiguredScene {
  std::unique_ptr<Scene> scene;
  Origin origin;
};

/// The recording's scene with its settings. Throws InputError. Recent ones are kept, since reading settings
/// takes longer than all the rest.
std::shared_ptr<const ConfiguredScene> scene_for(const Recording& recording);

/// False if a command may rightly read a file of the machine, or make millions of entities.
bool is_safe_to_play(const Game& game, const Recording& recording);

/// Writes the game's dump to nowhere.
void dump(const Game& game);

}  // namespace fuzz
