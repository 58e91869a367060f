// Putting the player, the creatures and the treasures on the map.
#pragma once

#include "explore/sim/terrain.hpp"

namespace explore {

struct PlayerSettings {
  static constexpr int largest_size = 16384;
  static constexpr int top_speed = 10'000'000;

  std::optional<float> size;
  std::optional<Vec2> start;
  float speed = 240;

  float side_on(const tiles::Map& map) const {
    return size.value_or(static_cast<float>(map.layout.tile_width));
  }
};

/// The limit of a creature's range, speed and shyness.
inline constexpr float max_creature_property = 10'000;

/// The largest side of a creature or a treasure. It is limited since a body is tested against every cell that
/// it covers.
inline float largest_body(const tiles::Map& map) { return 16 * map.layout.cell_size().x; }

/// Fills an empty world with the map, the player, and the map's creatures and treasures.
void populate_map(World& world, tiles::MapAsset map, const PlayerSettings& player);

/// Replaces the map. The player keeps what they have found, and moves to the nearest free position.
void replace_map(World& world, tiles::MapAsset map, const PlayerSettings& player);

}  // namespace explore
