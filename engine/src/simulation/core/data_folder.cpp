#include <cstdlib>

#include "muster/core/files.hpp"

namespace muster {

std::optional<std::filesystem::path> user_data_folder(std::string_view program) {
  const auto path_in = [](const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): the engine sets none
    return std::filesystem::path(value != nullptr ? value : "");
  };
  // The XDG specification says to ignore a relative path.
  if (const auto data = path_in("XDG_DATA_HOME"); data.is_absolute()) return data / program;
  if (const auto home = path_in("HOME"); home.is_absolute()) return home / ".local/share" / program;
  return std::nullopt;
}

}  // namespace muster
