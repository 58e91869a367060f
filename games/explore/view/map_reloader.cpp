#include "explore/view/map_reloader.hpp"

#include "muster/tile_view/map_art.hpp"

#include "explore/sim/commands.hpp"

namespace explore {

void MapReloader::watch(const Terrain& terrain) {
  for (std::uint32_t number = 0; number < terrain.count(); ++number) {
    for (const std::filesystem::path& file : terrain.asset(number)->files) watches_.try_emplace(file, file);
  }
}

bool MapReloader::update(const Frame& frame) {
  const Terrain& terrain = frame.world.singleton<Terrain>();
  if (watches_.empty()) watch(terrain);
  bool saved = false;
  for (auto& [path, file] : watches_) saved = file.changed(frame.input.seconds) || saved;
  if (!saved) return false;

  // The images are decoded on trial, so that the world never takes a map that cannot be drawn.
  try {
    const Terrain trial = read_linked_maps(file_);
    for (std::uint32_t number = 0; number < trial.count(); ++number)
      const tiles::MapArt art(trial.asset(number).shared());
    watch(trial);
    problem_.clear();
    if (trial.content_hash() == terrain.content_hash()) return false;
    frame.send(ReloadMap{hash_text(trial.content_hash())});
    return true;
  } catch (const InputError& error) {
    problem_ = error.what();
    return false;
  }
}

}  // namespace explore
