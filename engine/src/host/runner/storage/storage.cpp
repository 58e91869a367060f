#include "host/runner/storage/storage.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "muster/core/files.hpp"

#include "network/net/secrets.hpp"
#include "simulation/core/numbered_path.hpp"

namespace muster {
namespace {

constexpr std::array<std::string_view, 5> slot_suffixes{"", ".left", ".network", ".auto", ".named"};

std::filesystem::path required_data_folder(std::string_view program) {
  const std::optional<std::filesystem::path> folder = user_data_folder(program);
  if (!folder) throw InputError("$HOME", "is not set, so saves have no place", "set it, or XDG_DATA_HOME");
  return *folder;
}

}  // namespace

std::vector<StoredSave> stored_saves(std::string_view program) {
  const std::optional<std::filesystem::path> folder = user_data_folder(program);
  if (!folder) return {};
  std::vector<StoredSave> saves;
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator(*folder / "saves", unreadable)) {
    if (file.path().extension() != ".save" || !file.is_regular_file(unreadable)) continue;
    const std::filesystem::path name = file.path().stem();
    StoredSave& save = saves.emplace_back(StoredSave{file.path(), name.stem().string()});
    for (std::size_t slot = 0; slot < slot_suffixes.size(); ++slot) {
      if (name.extension().string().starts_with(slot_suffixes.at(slot)))
        save.slot = static_cast<SaveSlot>(slot);
    }
    save.written = file.last_write_time(unreadable);
  }
  std::ranges::sort(saves, std::greater(), &StoredSave::written);
  return saves;
}

namespace running {

std::filesystem::path stored_save_path(std::string_view program, std::string_view scene, SaveSlot slot) {
  return required_data_folder(program) / "saves" /
         std::string(scene).append(slot_suffixes.at(static_cast<std::size_t>(slot))).append(".save");
}

std::filesystem::path labelled_save_path(std::string_view program, std::string_view scene, SaveSlot slot,
                                         const SaveLabel& label) {
  const std::size_t most_alike = slot == SaveSlot::automatic ? 3 : 1;
  std::size_t alike = 0;
  for (const StoredSave& save : stored_saves(program)) {
    if (save.scene != scene || save.slot != slot) continue;
    const SaveLabel other = read_save_label(save.path.string());
    if (other.name == label.name && other.game == label.game && ++alike == most_alike) return save.path;
  }
  return new_stored_path(program, "saves", stored_save_path(program, scene, slot).filename().string());
}

std::filesystem::path new_stored_path(std::string_view program, std::string_view folder,
                                      std::string_view name) {
  const std::filesystem::path path = required_data_folder(program) / folder / name;
  create_directories(path.parent_path());
  return exists(path) ? numbered_path(path) : path;
}

std::string stored_seat_key(std::string_view program) {
  namespace fs = std::filesystem;
  const fs::path draft = new_stored_path(program, "keys", net::random_join_code());
  const fs::path path = draft.parent_path() / "seat.key";
  if (!exists(path)) {
    permissions(path.parent_path(), fs::perms::owner_all);
    write_file(draft, fmt::format("{:02x}\n", fmt::join(net::random_token(), "")));
    // A link replaces nothing, so guests that start together all read the same key. Not every disk has links.
    std::error_code failed;
    create_hard_link(draft, path, failed);
    if (!exists(path)) rename(draft, path);
    remove(draft);
  }
  constexpr std::size_t longest_key = 1024;
  return read_file(path, longest_key);
}

}  // namespace running
}  // namespace muster
