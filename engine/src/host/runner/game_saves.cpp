#include "host/runner/game_saves.hpp"

#include "simulation/core/numbered_path.hpp"

namespace muster::running {

GameSaves::GameSaves(std::string_view program, const std::optional<std::string>& loaded) : program_(program) {
  for (StoredSave& save : stored_saves(program)) {
    if (save.path.string() == loaded) own_ = std::move(save);
  }
}

std::filesystem::path GameSaves::store(const Play& play, SaveSlot slot) {
  std::filesystem::path path = stored_save_path(program_, play.entry().name, slot);
  if (slot != SaveSlot::quick) {
    // Another window may have gone on from the same file, and been left first.
    std::error_code gone;
    const bool still_own = own_ && own_->slot == slot && last_write_time(own_->path, gone) == own_->written;
    path = still_own ? own_->path : exists(path) ? numbered_path(path) : path;
  }
  create_directories(path.parent_path());
  play.save(path);
  if (slot != SaveSlot::quick) own_ = {path, play.entry().name, slot, last_write_time(path)};
  return path;
}

}  // namespace muster::running
