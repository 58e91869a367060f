// The player's settings, in `preferences.toml` in the data folder.
#pragma once

#include "muster/view/shell.hpp"

namespace muster::running {

class SettingsFile {
 public:
  explicit SettingsFile(std::string_view program);

  // Leaves `settings` as it is if there is no file. One that cannot be read is renamed, and then this throws.
  void read(PlayerSettings& settings);

  // Writes nothing over a file that could be neither read nor renamed. Throws std::system_error.
  void write(PlayerSettings settings) const;

 private:
  std::optional<std::filesystem::path> path_;
};

// Moves every value into its range.
void bound(PlayerSettings& settings);

}  // namespace muster::running
