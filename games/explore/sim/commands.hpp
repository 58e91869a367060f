// What a player or a script can do in the tile world.
#pragma once

#include "muster/scene/command.hpp"

#include "explore/sim/populate.hpp"

namespace explore {

struct Steer {
  static constexpr std::string_view name = "steer";
  std::vector<int> direction;
};

struct WalkTo {
  static constexpr std::string_view name = "walk_to";
  Vec2 at;
  bool talks = false;
};

struct Talk {
  static constexpr std::string_view name = "talk";
};

struct ReloadMap {
  static constexpr std::string_view name = "reload_map";
  std::optional<std::string> hash;
};

void add_explore_commands(CommandTable& table, const std::optional<std::string>& map_file,
                          const PlayerSettings& player);

}  // namespace explore
