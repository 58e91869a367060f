// Putting the player, the creatures, the treasures and the fixtures on the map.
#pragma once

#include "explore/sim/linked_maps.hpp"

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

/// Fills an empty world with the maps, the player, and what is on the first map.
void populate_maps(World& world, Terrain terrain, const PlayerSettings& player);

/// Replaces the maps. The player keeps what they have done, and moves to the nearest free position.
void replace_maps(World& world, Terrain terrain, const PlayerSettings& player);

/// Takes the player there, and makes the creatures, treasures and fixtures that map's.
void travel_to(World& world, Destination destination);

/// Adds the current map's doors, people and ways.
void add_fixtures(World& world);

}  // namespace explore
