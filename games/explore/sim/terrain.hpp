// The map that is being walked, and what its objects mean.
#pragma once

#include "muster/tiles/reader.hpp"

#include "explore/sim/components.hpp"

namespace explore {

struct Terrain {
  tiles::MapAsset map;
};
MUSTER_SINGLETON(Terrain, map);

inline const tiles::Map& map_of(const World& world) { return *world.singleton<Terrain>().map; }

tiles::MapAsset built_in_map();

/// What the game makes of an object, by its class.
enum class Role { scenery, spawn, creature, treasure, sign };

Role role_of(const tiles::Object& object);

/// A hash as commands and dumps write it: 16 hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace explore
