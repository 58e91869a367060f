#include "muster/runner/stored_saves.hpp"

#include "muster/core/data_folder.hpp"
#include "muster/core/error.hpp"

namespace muster {
namespace {

std::filesystem::path required_data_folder(std::string_view program) {
  const std::optional<std::filesystem::path> folder = user_data_folder(program);
  if (!folder) throw InputError("$HOME", "is not set, so saves have no place", "set it, or XDG_DATA_HOME");
  return *folder;
}

}  // namespace

std::filesystem::path stored_save_path(std::string_view program, std::string_view scene, SaveSlot slot) {
  return required_data_folder(program) / "saves" /
         (std::string(scene) + (slot == SaveSlot::left ? ".left.save" : ".save"));
}

std::filesystem::path new_stored_path(std::string_view program, std::string_view folder,
                                      std::string_view name) {
  const std::filesystem::path path = required_data_folder(program) / folder / name;
  create_directories(path.parent_path());
  return exists(path) ? numbered_path(path) : path;
}

std::filesystem::path numbered_path(const std::filesystem::path& first) {
  for (int number = 2;; ++number) {
    std::filesystem::path path = first;
    path.replace_filename(first.stem().string() + '-' + std::to_string(number) + first.extension().string());
    if (std::error_code unknown; !exists(path, unknown)) return path;
  }
}

std::optional<StoredSave> latest_save(std::string_view program) {
  const std::optional<std::filesystem::path> folder = user_data_folder(program);
  if (!folder) return std::nullopt;
  std::optional<StoredSave> latest;
  auto written = std::filesystem::file_time_type::min();
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator(*folder / "saves", unreadable)) {
    if (file.path().extension() != ".save" || file.last_write_time(unreadable) <= written) continue;
    written = file.last_write_time(unreadable);
    latest = {file.path(), file.path().stem().stem()};
  }
  return latest;
}

}  // namespace muster
