#include "explore/sim/linked_maps.hpp"

#include <set>

#include <fmt/core.h>

#include "muster/config/json.hpp"

namespace muster::embedded {
std::string_view explore_wood_tmx();
std::string_view explore_cottage_tmx();
std::string_view explore_cave_tmx();
std::string_view explore_hill_tmx();
std::string_view explore_ground_tsx();
std::string_view explore_ground_png();
std::string_view explore_trees_tsx();
std::string_view explore_trees_png();
std::string_view explore_things_tsx();
std::string_view explore_things_png();
std::string_view explore_tale_tsx();
std::string_view explore_tale_png();
}  // namespace muster::embedded

namespace explore {
namespace {

namespace fs = std::filesystem;

/// From the first map's folder.
std::string path_behind(const Terrain& terrain, std::uint32_t from, const tiles::Object& way) {
  std::string named(way.properties.text("map"));
  if (named.empty()) return std::string(terrain.path_of(from));
  std::ranges::replace(named, '\\', '/');
  return (fs::path(terrain.path_of(from)).parent_path() / named).lexically_normal().generic_string();
}

std::string file_of(const Terrain& terrain, std::uint32_t number) {
  return terrain.asset(number)->files.front().string();
}

std::string place_of(const Terrain& terrain, std::uint32_t number, const tiles::Object& object) {
  return fmt::format("{}: object {}{}", file_of(terrain, number), object.id,
                     object.name.empty() ? "" : ", " + in_quotes(object.name));
}

void check_ways(const Terrain& terrain) {
  for (const PlacedObject& way : objects_with_role(terrain, Role::way)) {
    if (destination_of(terrain, way.map, *way.object)) continue;
    throw InputError(
        place_of(terrain, way.map, *way.object),
        fmt::format("leads to {}, and {} has no object of that name",
                    in_quotes(way.object->properties.text("to")),
                    file_of(terrain, terrain.find(path_behind(terrain, way.map, *way.object)).value_or(0))),
        "name one that it has, or leave `to` out for its spawn");
  }
}

void check_treasure_names(const Terrain& terrain) {
  std::set<std::string> known;
  for (const PlacedObject& treasure : objects_with_role(terrain, Role::treasure))
    known.insert(lower_case(trimmed(treasure.object->name)));
  for (const auto& [role, property] :
       {std::pair{Role::door, "needs"}, {Role::person, "wants"}, {Role::person, "gives"}}) {
    for (const PlacedObject& placed : objects_with_role(terrain, role)) {
      for (const std::string_view name : names_in(*placed.object, property)) {
        if (known.contains(lower_case(name))) continue;
        throw InputError(place_of(terrain, placed.map, *placed.object),
                         fmt::format("{} {}, which is no treasure's name", property, in_quotes(name)),
                         suggest(name, std::vector(known.begin(), known.end())));
      }
    }
  }
}

Terrain read_all(const fs::path& first, const tiles::FileSource& source, bool is_on_disk) {
  std::int64_t bytes = 0;
  const tiles::FileSource counting = [&](const fs::path& file) {
    std::string content = source(file);
    bytes += std::ssize(content);
    return content;
  };
  const auto read = [&](const fs::path& path) {
    return tiles::read_map_asset(path, counting,
                                 is_on_disk ? tiles::projects_of(path) : std::vector<fs::path>());
  };
  Terrain terrain{read(first)};
  std::map<fs::path, std::uint32_t> numbers{{absolute(first).lexically_normal(), 0}};
  for (std::uint32_t number = 0; number < terrain.count(); ++number) {
    const tiles::MapAsset map = terrain.asset(number);
    for (const tiles::Object& way : map->objects) {
      if (role_of(way) != Role::way) continue;
      const std::string path = path_behind(terrain, number, way);
      if (terrain.find(path)) continue;
      const fs::path file = (first.parent_path() / path).lexically_normal();
      const auto [known, is_new] = numbers.try_emplace(absolute(file).lexically_normal(), terrain.count());
      if (!is_new) {
        terrain.aliases.push_back({path, known->second});
        continue;
      }
      if (terrain.count() == most_maps || bytes > tiles::limits::bytes) {
        throw InputError(
            place_of(terrain, number, way), "leads to one map too many",
            fmt::format("keep to {} maps, and {} MiB in all", most_maps, tiles::limits::bytes >> 20U));
      }
      terrain.linked.push_back({path, read(file)});
    }
  }
  check_ways(terrain);
  check_treasure_names(terrain);
  return terrain;
}

}  // namespace

Terrain read_linked_maps(const fs::path& first) { return read_all(first, tiles::files_on_disk(first), true); }

Terrain built_in_maps() {
  using namespace embedded;
  const std::map<fs::path, std::string_view> files{
      {"wood.tmx", explore_wood_tmx()},     {"cottage.tmx", explore_cottage_tmx()},
      {"cave.tmx", explore_cave_tmx()},     {"hill.tmx", explore_hill_tmx()},
      {"ground.tsx", explore_ground_tsx()}, {"ground.png", explore_ground_png()},
      {"trees.tsx", explore_trees_tsx()},   {"trees.png", explore_trees_png()},
      {"things.tsx", explore_things_tsx()}, {"things.png", explore_things_png()},
      {"tale.tsx", explore_tale_tsx()},     {"tale.png", explore_tale_png()}};
  const tiles::FileSource source = [&](const fs::path& path) {
    if (!files.contains(path)) throw InputError(path.string(), "is not built in", "embed it beside the map");
    return std::string(files.at(path));
  };
  return read_all("wood.tmx", source, false);
}

std::optional<Destination> destination_of(const Terrain& terrain, std::uint32_t from,
                                          const tiles::Object& way) {
  const std::optional<std::uint32_t> number = terrain.find(path_behind(terrain, from, way));
  if (!number) return {};
  const std::string_view name = trimmed(way.properties.text("to"));
  if (name.empty()) return Destination{*number};
  const std::vector<tiles::Object>& objects = terrain.asset(*number)->objects;
  const auto found = std::ranges::find_if(
      objects, [&](const tiles::Object& one) { return same_word(trimmed(one.name), name); });
  return found != objects.end() ? std::optional(Destination{*number, &*found}) : std::nullopt;
}

}  // namespace explore
