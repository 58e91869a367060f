// The saves and replays in the player's data folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace muster {

enum class SaveSlot {
  quick,    ///< Written by F5, and read by F9.
  left,     ///< Written on leaving a game that was started from the launcher.
  network,  ///< Written by F5 in a network game.
};

/// A scene has one quick save. In the other slots each game has a file, and this is the first: the rest are
/// its numbered paths. Its folder may not exist yet. Throws InputError if the environment names no data
/// folder.
std::filesystem::path stored_save_path(std::string_view program, std::string_view scene, SaveSlot slot);

/// A path that no file has yet, in a folder that it makes there. Throws likewise, or std::system_error.
std::filesystem::path new_stored_path(std::string_view program, std::string_view folder,
                                      std::string_view name);

struct StoredSave {
  std::filesystem::path path;
  std::string scene;
  SaveSlot slot = SaveSlot::quick;
  std::filesystem::file_time_type written = {};
};

/// Of every scene and slot, from the newest to the oldest.
std::vector<StoredSave> stored_saves(std::string_view program);

/// The one that was written last, of any scene and slot.
std::optional<StoredSave> latest_save(std::string_view program);

}  // namespace muster
