#include "explore/sim/terrain.hpp"

#include <bit>

#include <fmt/core.h>

namespace explore {

std::optional<std::uint32_t> Terrain::find(std::string_view map_path) const {
  for (std::uint32_t number = 0; number < count(); ++number) {
    if (path_of(number) == map_path) return number;
  }
  const auto alias = std::ranges::find(aliases, map_path, &MapAlias::path);
  return alias != aliases.end() && alias->number < count() ? std::optional(alias->number) : std::nullopt;
}

ObjectKey Terrain::key_of(std::uint32_t number, std::uint32_t object) const {
  constexpr std::uint32_t without_id = 0x80000000;
  const std::uint32_t id = asset(number)->objects[object].id;
  const std::uint64_t of_map =
      number == 0 ? 0 : hash_bytes(path_of(number).data(), path_of(number).size()) << 32U;
  return of_map | (id != 0 ? id : without_id | object);
}

std::uint64_t Terrain::content_hash() const {
  std::uint64_t hash = map.hash();
  for (const LinkedMap& other : linked) hash = std::rotl(hash, 1) ^ other.map.hash();
  return hash;
}

Role role_of(const tiles::Object& object) {
  if (same_word(object.type, "spawn") || same_word(object.name, "spawn")) return Role::spawn;
  if (!object.visible) return Role::scenery;
  if (same_word(object.type, "sign")) return Role::sign;
  if (same_word(object.type, "door") && !object.properties.text("needs").empty()) return Role::door;
  if (same_word(object.type, "way") &&
      (!object.properties.text("map").empty() || !object.properties.text("to").empty()))
    return Role::way;
  if (!object.tile) return Role::scenery;
  if (same_word(object.type, "creature")) return Role::creature;
  if (same_word(object.type, "treasure")) return Role::treasure;
  return same_word(object.type, "person") ? Role::person : Role::scenery;
}

std::vector<PlacedObject> objects_with_role(const Terrain& terrain, Role role) {
  std::vector<PlacedObject> found;
  for (std::uint32_t number = 0; number < terrain.count(); ++number) {
    const std::vector<tiles::Object>& objects = terrain.asset(number)->objects;
    for (std::uint32_t index = 0; index < objects.size(); ++index) {
      if (role_of(objects[index]) == role)
        found.push_back({number, index, terrain.key_of(number, index), &objects[index]});
    }
  }
  return found;
}

std::vector<std::string_view> names_in(const tiles::Object& object, std::string_view property) {
  std::vector<std::string_view> names;
  for (std::string_view rest = object.properties.text(property); !rest.empty();) {
    const std::size_t end = std::min(rest.find_first_of(";\r\n"), rest.size());
    if (const std::string_view name = trimmed(rest.substr(0, end)); !name.empty()) names.push_back(name);
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return names;
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace explore
