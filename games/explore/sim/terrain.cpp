#include "explore/sim/terrain.hpp"

#include <fmt/core.h>

namespace muster::embedded {
std::string_view explore_wood_tmx();
std::string_view explore_ground_tsx();
std::string_view explore_ground_png();
std::string_view explore_trees_tsx();
std::string_view explore_trees_png();
std::string_view explore_things_tsx();
std::string_view explore_things_png();
}  // namespace muster::embedded

namespace explore {

tiles::MapAsset built_in_map() {
  using namespace embedded;
  const std::map<std::filesystem::path, std::string_view> files{
      {"wood.tmx", explore_wood_tmx()},     {"ground.tsx", explore_ground_tsx()},
      {"ground.png", explore_ground_png()}, {"trees.tsx", explore_trees_tsx()},
      {"trees.png", explore_trees_png()},   {"things.tsx", explore_things_tsx()},
      {"things.png", explore_things_png()}};
  return tiles::read_map_asset("wood.tmx", [&](const std::filesystem::path& path) {
    if (!files.contains(path)) throw InputError(path.string(), "is not built in", "embed it beside the map");
    return std::string(files.at(path));
  });
}

Role role_of(const tiles::Object& object) {
  if (same_word(object.type, "spawn") || same_word(object.name, "spawn")) return Role::spawn;
  if (!object.visible) return Role::scenery;
  if (same_word(object.type, "sign")) return Role::sign;
  if (object.tile && same_word(object.type, "creature")) return Role::creature;
  if (object.tile && same_word(object.type, "treasure")) return Role::treasure;
  return Role::scenery;
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace explore
