#include "explore/sim/populate.hpp"

#include "muster/scene/scene.hpp"
#include "muster/tiles/map.hpp"

namespace explore {
namespace {

Vec2 nearest_free_position(const tiles::Map& map, Vec2 wanted, float side) {
  return nearest_free(map, {wanted, side}).value_or(clamp(wanted, room_for(map, side)));
}

Vec2 start_of(const tiles::Map& map, const PlayerSettings& player) {
  const float side = player.side_on(map);
  if (player.start) return clamp(*player.start, room_for(map, side));
  const auto spawn = std::ranges::find(map.objects, Role::spawn, role_of);
  return nearest_free_position(
      map, spawn != map.objects.end() ? spawn->box.low : room_for(map, side).centre(), side);
}

void add_creature(World& world, const tiles::Object& object, Source source, Body body) {
  const tiles::Map& map = map_of(world);
  const auto tile = static_cast<float>(map.layout.tile_width);
  const auto setting = [&](std::string_view name, float fallback, float least) {
    return clamp(object.properties.number(name).value_or(fallback), least, max_creature_property);
  };
  const Vec2 home = clamp(object.box.low, room_for(map, body.side));
  const Entity creature = world.create(
      Position{home}, body, Velocity{}, source,
      Creature{home, setting("range", 3 * tile, 0), setting("speed", tile, 1), setting("shyness", 0, 0)});
  if (object.properties.flag("flies")) world.set(creature, Flying{});
}

void add_objects(World& world) {
  constexpr std::uint32_t without_id = 0x80000000;
  const tiles::Map& map = map_of(world);
  auto& quest = world.singleton<Quest>();
  std::vector<std::uint32_t> found_before = std::exchange(quest.found, {});
  std::ranges::sort(found_before);
  quest.left = 0;
  const float largest = largest_body(map);
  for (std::uint32_t index = 0; index < map.objects.size(); ++index) {
    const tiles::Object& object = map.objects[index];
    const Role role = role_of(object);
    const Body body{min(min(object.box.size().x, object.box.size().y), largest)};
    if (role == Role::creature) add_creature(world, object, {index}, body);
    if (role != Role::treasure) continue;
    const std::uint32_t key = object.id != 0 ? object.id : without_id | index;
    if (std::ranges::binary_search(found_before, key)) {
      quest.found.push_back(key);
    } else {
      world.create(Position{object.box.centre() - Vec2{body.side, body.side} / 2}, body, Treasure{key},
                   Source{index});
      ++quest.left;
    }
  }
}

}  // namespace

void populate_map(World& world, tiles::MapAsset map, const PlayerSettings& player) {
  const Entity player_entity = world.create(Player{}, Position{start_of(*map, player)},
                                            Body{player.side_on(*map)}, Velocity{{}, player.speed});
  world.set_singleton(Steering{});
  world.set_singleton(Quest{player_entity, {}});
  world.set_singleton(Terrain{std::move(map)});
  add_objects(world);
}

void replace_map(World& world, tiles::MapAsset map, const PlayerSettings& player) {
  // An infinite map's origin moves when it grows to the left or upward.
  const Entity player_entity = world.singleton<Quest>().player;
  const Vec2 same_place =
      world.get<Position>(player_entity).at + (map->layout.origin - map_of(world).layout.origin);
  world.set(player_entity, Body{player.side_on(*map)});
  world.set(player_entity, Position{nearest_free_position(*map, same_place, player.side_on(*map))});
  world.destroy(entities_by_index<Source>(world));
  world.set_singleton(Terrain{std::move(map)});
  add_objects(world);
}

}  // namespace explore
