#include "explore/sim/commands.hpp"

namespace explore {
namespace {

Refusal steer(World& world, const Steer& command, Random /*random*/) {
  world.set_singleton(
      Steering{{static_cast<float>(command.direction[0]), static_cast<float>(command.direction[1])}});
  return {};
}

Refusal reload_map(World& world, const ReloadMap& command, const std::string& file,
                   const PlayerSettings& player) {
  tiles::MapAsset map;
  try {
    map = tiles::read_map_asset(file);
  } catch (const InputError& error) {
    return error.what();
  }
  if (command.hash && !same_word(*command.hash, hash_text(map.hash()))) {
    return file + " now holds another map, whose hash is " + hash_text(map.hash());
  }
  replace_map(world, std::move(map), player);
  return {};
}

}  // namespace

void add_explore_commands(CommandTable& table, const std::optional<std::string>& map_file,
                          const PlayerSettings& player) {
  table.add<Steer>(
      "Sets the way that the player walks, until the next one.",
      [](Form& form, Steer& command) {
        form.required("dir", command.direction, ListOf{Whole{-1, 1}, 2, 2}, "As [dx, dy], with y downward.");
      },
      steer);
  table
      .add<ReloadMap>(
          "Reads `map.file` again. The player keeps their place and what they have found.",
          [](Form& form, ReloadMap& command) {
            form.field("hash", command.hash, Maybe{Text{16}},
                       "The `map` of a dump. A file with other content is refused.");
          },
          [map_file, player](World& world, const ReloadMap& command, Random /*random*/) -> Refusal {
            if (!map_file) return "the map did not come from a file";
            return reload_map(world, command, *map_file, player);
          })
      .reads_files();
}

}  // namespace explore
