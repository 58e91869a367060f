#include "explore/sim/scene.hpp"

#include "explore/sim/commands.hpp"
#include "explore/sim/systems.hpp"

namespace explore {

void ExploreScene::declare_settings(Form& form) {
  constexpr double farthest = tiles::limits::world_side;
  form.field("map.file", map_file_, Maybe{Text{4096}},
             "A Tiled map, as TMX or JSON, in place of the built-in world. `--map FILE` sets it.");
  form.field("map.blank", blank_, Maybe{Pair{{1, farthest}}},
             "The width and height of an empty world, in place of a map.");
  form.field("player.size", player_.size, Maybe{Number{0, PlayerSettings::largest_size}},
             "The side of the player's square. Without it, the map's tile width, or 48 in a blank world.");
  form.field("player.start", player_.start, Maybe{Pair{{-farthest, farthest}}},
             "Its top left corner. Without it, the free spot nearest the map's `spawn` object, or else "
             "nearest the middle.");
  form.field("player.speed", player_.speed, Number{0, PlayerSettings::top_speed}, "Pixels a second.");
  form.field("camera.zoom", zoom_, Number{least_zoom, most_zoom},
             "Pixels of the screen in one of the map, at the start. Only for the eye.");
  form.check(!map_file_ || !blank_, "map.blank", "cannot go with a map's file", "give only one of them");
}

void ExploreScene::add_systems(Schedule& schedule) const {
  schedule.add<input>("input").add<wander>("wander").add<movement>("movement").add<discover>("discover");
}

void ExploreScene::add_commands(CommandTable& table) const {
  add_explore_commands(table, map_file_, player_);
}

void ExploreScene::populate(World& world, Random /*random*/) const {
  constexpr int blank_tile = 48;
  if (blank_) return populate_map(world, tiles::blank_map_asset(*blank_, blank_tile), player_);
  populate_map(world, map_file_ ? tiles::read_map_asset(*map_file_) : built_in_map(), player_);
}

void ExploreScene::dump(const World& world, JsonWriter& json) const {
  const auto& quest = world.singleton<Quest>();
  json.field("player", world.get<Position>(quest.player).at).field("world", map_of(world).size);
  json.field("map", hash_text(map_of(world).hash)).field("found", quest.found.size());
  const auto places = [&](std::string_view key, const std::vector<Entity>& entities) {
    json.key(key).array([&] {
      for (const Entity entity : entities) json.value(world.get<Position>(entity).at);
    });
  };
  places("treasures", entities_by_index<Treasure>(world));
  places("creatures", entities_by_index<Creature>(world));
}

}  // namespace explore
