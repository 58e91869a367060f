#include "explore/sim/commands.hpp"

#include "explore/sim/route.hpp"

namespace explore {
namespace {

Refusal steer(World& world, const Steer& command, Random /*random*/) {
  world.set_singleton(
      Steering{{static_cast<float>(command.direction[0]), static_cast<float>(command.direction[1])}});
  return {};
}

Refusal walk_to(World& world, const WalkTo& command, Random /*random*/) {
  world.set_singleton(
      Steering{.direction = {}, .route = route_to(world, command.at), .talks = command.talks});
  return {};
}

Refusal begin_talk(World& world, const Talk& /*command*/, Random /*random*/) {
  auto& steering = world.singleton<Steering>();
  if (!steering.route.empty()) steering = {};
  steering.talks = true;
  return {};
}

Refusal reload_map(World& world, const ReloadMap& command, const std::string& file,
                   const PlayerSettings& player) {
  Terrain terrain;
  try {
    terrain = read_linked_maps(file);
  } catch (const InputError& error) {
    return error.what();
  }
  if (command.hash && !same_word(*command.hash, hash_text(terrain.content_hash()))) {
    return file + " now holds another map, whose hash is " + hash_text(terrain.content_hash());
  }
  replace_maps(world, std::move(terrain), player);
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
  table.add<WalkTo>(
      "Sends the player to a place by the shortest way, or as near as they can get.",
      [](Form& form, WalkTo& command) {
        constexpr double farthest = tiles::limits::world_side;
        form.required("at", command.at, Pair{{-farthest, farthest}},
                      "Where their middle is to be, as [x, y].");
        form.field("talk", command.talks, Flag{}, "Whether they then talk to whoever is there.");
      },
      walk_to);
  table.add<Talk>(
      "Talks to the nearest person within reach.", [](Form& /*form*/, Talk& /*command*/) {}, begin_talk);
  table
      .add<ReloadMap>(
          "Reads `map.file` again, and the maps that it leads to. The player keeps their place and what they "
          "have found.",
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
