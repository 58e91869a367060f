#include "explore/sim/populate.hpp"

#include <set>

#include "muster/scene/scene.hpp"
#include "muster/tiles/map.hpp"

namespace explore {
namespace {

Vec2 nearest_free_position(const tiles::Map& map, Vec2 wanted, float side) {
  return nearest_free(map, {wanted, side}).value_or(clamp(wanted, room_for(map, side)));
}

Vec2 spawn_of(const tiles::Map& map, float side) {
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

/// Forgets the finds whose treasures are gone from the maps, and counts the others.
void count_treasures(World& world) {
  auto& quest = world.singleton<Quest>();
  std::set<ObjectKey> all;
  for (const PlacedObject& treasure : objects_with_role(world.singleton<Terrain>(), Role::treasure))
    all.insert(treasure.key);
  std::erase_if(quest.found, [&](ObjectKey key) { return all.erase(key) == 0; });
  quest.left = static_cast<std::uint32_t>(all.size());
}

void add_objects(World& world) {
  world.destroy(entities_by_index<Source>(world));
  const Terrain& terrain = world.singleton<Terrain>();
  const std::vector<ObjectKey>& finds = world.singleton<Quest>().found;
  const std::set found(finds.begin(), finds.end());
  std::set<std::string> gifts;
  for (const PlacedObject& person : objects_with_role(terrain, Role::person)) {
    for (const std::string_view name : names_in(*person.object, "gives")) gifts.insert(lower_case(name));
  }
  const tiles::Map& map = terrain.here();
  const float largest = largest_body(map);
  for (std::uint32_t index = 0; index < map.objects.size(); ++index) {
    const tiles::Object& object = map.objects[index];
    const Role role = role_of(object);
    const Body body{min(min(object.box.size().x, object.box.size().y), largest)};
    if (role == Role::creature) add_creature(world, object, {index}, body);
    if (role != Role::treasure) continue;
    const ObjectKey key = terrain.key_of(terrain.current, index);
    if (!found.contains(key) && !gifts.contains(lower_case(trimmed(object.name))))
      world.create(Position{object.box.centre() - Vec2{body.side, body.side} / 2}, body, Treasure{key},
                   Source{index});
  }
  add_fixtures(world);
}

}  // namespace

void add_fixtures(World& world) {
  const Terrain& terrain = world.singleton<Terrain>();
  const std::vector<ObjectKey>& opened = world.singleton<Quest>().opened;
  for (std::uint32_t index = 0; index < terrain.here().objects.size(); ++index) {
    const tiles::Object& object = terrain.here().objects[index];
    const Role role = role_of(object);
    if (role == Role::way) world.create(Fixture{object.bounds}, Source{index});
    if (role == Role::person ||
        (role == Role::door && std::ranges::count(opened, terrain.key_of(terrain.current, index)) == 0))
      world.create(Fixture{object.bounds}, Source{index}, Solid{});
  }
}

void populate_maps(World& world, Terrain terrain, const PlayerSettings& player) {
  const tiles::Map& map = terrain.here();
  const float side = player.side_on(map);
  const Vec2 start = player.start ? clamp(*player.start, room_for(map, side)) : spawn_of(map, side);
  world.set_singleton(Quest{world.create(Player{}, Position{start}, Body{side}, Velocity{{}, player.speed})});
  world.set_singleton(Steering{});
  world.set_singleton(std::move(terrain));
  count_treasures(world);
  add_objects(world);
}

void replace_maps(World& world, Terrain terrain, const PlayerSettings& player) {
  const Terrain& old = world.singleton<Terrain>();
  const std::optional<std::uint32_t> same = old.current == 0 ? 0 : terrain.find(old.path_of(old.current));
  terrain.current = same.value_or(0);
  const Entity player_entity = world.singleton<Quest>().player;
  const float side = player.side_on(*terrain.map);
  // An infinite map's origin moves when it grows to the left or upward.
  const Vec2 same_place =
      world.get<Position>(player_entity).at + (terrain.here().layout.origin - old.here().layout.origin);
  world.set(player_entity, Body{side});
  world.set(player_entity, Position{same ? nearest_free_position(terrain.here(), same_place, side)
                                         : spawn_of(terrain.here(), side)});
  world.set_singleton(std::move(terrain));
  count_treasures(world);
  add_objects(world);
}

void travel_to(World& world, Destination destination) {
  auto& terrain = world.singleton<Terrain>();
  terrain.current = destination.map;
  const Entity player = world.singleton<Quest>().player;
  const float side = world.get<Body>(player).side;
  world.set(player, Position{destination.object == nullptr
                                 ? spawn_of(terrain.here(), side)
                                 : nearest_free_position(
                                       terrain.here(),
                                       destination.object->bounds.centre() - Vec2{side, side} / 2, side)});
  add_objects(world);
}

}  // namespace explore
