// A name for one more file beside one that must stay.
#pragma once

#include <filesystem>
#include <string>

namespace muster {

// `first` with "-2", "-3" and so on, whichever no file has yet. The number goes before the extension, or else
// at the very end.
inline std::filesystem::path numbered_path(std::filesystem::path first, bool before_extension = true) {
  const std::string extension = before_extension ? first.extension().string() : "";
  if (before_extension) first.replace_extension();
  for (int number = 2;; ++number) {
    std::filesystem::path path = first.string() + '-' + std::to_string(number) + extension;
    if (std::error_code unknown; !exists(path, unknown)) return path;
  }
}

}  // namespace muster
