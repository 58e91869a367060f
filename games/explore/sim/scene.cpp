#include "explore/sim/scene.hpp"

#include "explore/sim/commands.hpp"
#include "explore/sim/quest.hpp"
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
  schedule.add<follow_route>("follow_route");
  schedule.add<input>("input");
  schedule.add<wander>("wander");
  schedule.add<movement>("movement");
  schedule.add<keep_to_route>("keep_to_route");
  schedule.add<stop_at_fixtures>("stop_at_fixtures").while_exists<Fixture>();
  schedule.add<discover>("discover");
  schedule.add<open_doors>("open_doors").while_exists<Fixture>();
  schedule.add<talk>("talk");
  schedule.add<travel>("travel");
}

std::vector<std::string_view> ExploreScene::revisions() const {
  return {"A map's doors, people and ways take part in the game, and its objects can be walls."};
}

void ExploreScene::complete(World& world, std::size_t revision) const {
  const auto* terrain = world.find_singleton<Terrain>();
  if (revision < 1 && terrain != nullptr && terrain->map && terrain->current == 0 &&
      world.find_singleton<Quest>() != nullptr)
    add_fixtures(world);
}

void ExploreScene::add_commands(CommandTable& table) const {
  add_explore_commands(table, map_file_, player_);
}

const Terrain& ExploreScene::terrain() const {
  constexpr int blank_tile = 48;
  if (terrain_) return *terrain_;
  if (blank_) return terrain_.emplace(Terrain{tiles::blank_map_asset(*blank_, blank_tile)});
  return terrain_.emplace(map_file_ ? read_linked_maps(*map_file_) : built_in_maps());
}

void ExploreScene::populate(World& world, Random /*random*/) const {
  populate_maps(world, terrain(), player_);
}

void ExploreScene::dump(const World& world, JsonWriter& json) const {
  const auto& quest = world.singleton<Quest>();
  json.field("player", world.get<Position>(quest.player).at).field("world", map_of(world).size);
  const auto& terrain = world.singleton<Terrain>();
  json.field("map", hash_text(terrain.content_hash())).field("on", terrain.path_of(terrain.current));
  json.field("found", quest.found.size()).field("ended", ended_at(world).has_value());
  const auto places = [&](std::string_view key, const std::vector<Entity>& entities) {
    json.key(key).array([&] {
      for (const Entity entity : entities) json.value(world.get<Position>(entity).at);
    });
  };
  places("treasures", entities_by_index<Treasure>(world));
  places("creatures", entities_by_index<Creature>(world));
}

}  // namespace explore
