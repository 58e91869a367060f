// Which of the stored saves the game in a window writes to.
#pragma once

#include "muster/runner/stored_saves.hpp"

#include "host/runner/play.hpp"

namespace muster::running {

/// Apart from the quick save, a game replaces only a file that holds an earlier moment of itself.
class GameSaves {
 public:
  /// `loaded` is the save that the game goes on from, if any.
  explicit GameSaves(std::string_view program, const std::optional<std::string>& loaded = {});

  /// Returns where. Throws InputError or std::system_error.
  std::filesystem::path store(const Play& play, SaveSlot slot);

 private:
  std::string_view program_;
  std::optional<StoredSave> own_;
};

}  // namespace muster::running
