// The maps that can be walked, and what their objects mean.
#pragma once

#include "muster/tiles/reader.hpp"

#include "explore/sim/components.hpp"

namespace explore {

struct LinkedMap {
  std::string path;  ///< From the first map's folder.
  tiles::MapAsset map;
};
MUSTER_FIELDS(LinkedMap, path, map);

/// A second path by which a way names a map.
struct MapAlias {
  std::string path;
  std::uint32_t number = 0;
};
MUSTER_FIELDS(MapAlias, path, number);

/// The first map, which is number 0, and all that its ways lead to.
struct Terrain {
  tiles::MapAsset map;
  std::vector<LinkedMap> linked = {};
  std::vector<MapAlias> aliases = {};
  std::uint32_t current = 0;  ///< The one that the player is on.

  std::uint32_t count() const { return static_cast<std::uint32_t>(linked.size() + 1); }
  const tiles::MapAsset& asset(std::uint32_t number) const {
    return number == 0 ? map : linked[number - 1].map;
  }
  /// Empty for the first map, so that its file's name is no part of the state.
  std::string_view path_of(std::uint32_t number) const {
    return number == 0 ? std::string_view() : linked[number - 1].path;
  }
  const tiles::Map& here() const { return *asset(current); }

  std::optional<std::uint32_t> find(std::string_view map_path) const;
  ObjectKey key_of(std::uint32_t number, std::uint32_t object) const;

  /// Of all their content. For one map it is that map's.
  std::uint64_t content_hash() const;
};
MUSTER_SINGLETON(Terrain, map, linked, aliases, current);

inline const tiles::Map& map_of(const World& world) { return world.singleton<Terrain>().here(); }

/// What the game makes of an object, by its class.
enum class Role { scenery, spawn, creature, treasure, sign, door, person, way };

Role role_of(const tiles::Object& object);

/// An object of any of the maps.
struct PlacedObject {
  std::uint32_t map;
  std::uint32_t index;
  ObjectKey key;
  const tiles::Object* object;
};

std::vector<PlacedObject> objects_with_role(const Terrain& terrain, Role role);

/// The names in a property such as `needs`, which are parted by semicolons or lines.
std::vector<std::string_view> names_in(const tiles::Object& object, std::string_view property);

/// A hash as commands and dumps write it: 16 hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace explore
