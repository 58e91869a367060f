#include "explore/sim/quest.hpp"

#include "explore/sim/populate.hpp"

namespace explore {
namespace {

bool has_key(const std::vector<ObjectKey>& keys, ObjectKey key) {
  return std::ranges::find(keys, key) != keys.end();
}

bool is_called(const PlacedObject& treasure, std::string_view name) {
  return same_word(trimmed(treasure.object->name), name);
}

void give(World& world, const tiles::Object& person, Events<Found> finds) {
  auto& quest = world.singleton<Quest>();
  const std::vector<PlacedObject> treasures = objects_with_role(world.singleton<Terrain>(), Role::treasure);
  for (const std::string_view name : names_in(person, "gives")) {
    for (const PlacedObject& treasure : treasures) {
      if (!is_called(treasure, name) || has_key(quest.found, treasure.key)) continue;
      note_find(quest, treasure.key, world.singleton<Clock>().tick);
      finds.emit({treasure.map, treasure.index, Found::How::given});
    }
  }
}

}  // namespace

std::vector<std::string_view> still_missing(const World& world, const tiles::Object& object,
                                            std::string_view property) {
  std::vector<std::string_view> names = names_in(object, property);
  for (const PlacedObject& treasure : objects_with_role(world.singleton<Terrain>(), Role::treasure)) {
    std::erase_if(names, [&](std::string_view name) {
      return is_called(treasure, name) && has_key(world.singleton<Quest>().found, treasure.key);
    });
  }
  return names;
}

std::optional<std::uint32_t> person_near(const World& world) {
  const tiles::Map& map = map_of(world);
  const Box player = player_square(world);
  std::optional<std::uint32_t> nearest;
  float least = std::numeric_limits<float>::max();
  world.each([&](Fixture fixture, Source source) {
    const float distance = distance_squared(fixture.box.centre(), player.centre());
    if (overlap(player.grown(reach_on(map)), fixture.box).empty() || distance >= least ||
        role_of(map.objects[source.object]) != Role::person)
      return;
    least = distance;
    nearest = source.object;
  });
  return nearest;
}

std::optional<std::uint64_t> ended_at(const World& world) {
  const auto& quest = world.singleton<Quest>();
  if (quest.ended_tick > 0) return quest.ended_tick;
  if (quest.left > 0 || quest.found.empty()) return {};
  const auto ends = [](const PlacedObject& person) { return person.object->properties.flag("ends"); };
  if (std::ranges::any_of(objects_with_role(world.singleton<Terrain>(), Role::person), ends)) return {};
  return quest.last_find_tick;
}

void open_doors(World& world, Events<Opened> openings) {
  const Terrain& terrain = world.singleton<Terrain>();
  if (world.singleton<Steering>().direction == Vec2{}) return;
  const Box reach = player_square(world).grown(reach_on(terrain.here()) / 3);
  std::vector<Entity> opened;
  world.each([&](Entity self, Fixture fixture, Source source) {
    const tiles::Object& door = terrain.here().objects[source.object];
    if (overlap(reach, fixture.box).empty() || role_of(door) != Role::door ||
        !still_missing(world, door, "needs").empty())
      return;
    opened.push_back(self);
  });
  for (const Entity door : opened) {
    const std::uint32_t object = world.get<Source>(door).object;
    world.singleton<Quest>().opened.push_back(terrain.key_of(terrain.current, object));
    openings.emit({terrain.current, object});
  }
  world.destroy(opened);
}

void talk(World& world, Events<Spoke> speeches, Events<Found> finds) {
  auto& steering = world.singleton<Steering>();
  if (!steering.route.empty() || !std::exchange(steering.talks, false)) return;
  const std::optional<std::uint32_t> index = person_near(world);
  if (!index) return;
  const Terrain& terrain = world.singleton<Terrain>();
  const tiles::Object& person = terrain.here().objects[*index];
  const ObjectKey key = terrain.key_of(terrain.current, *index);
  auto& quest = world.singleton<Quest>();
  const auto say = [&](Spoke::Line line) { speeches.emit({terrain.current, *index, line}); };
  if (has_key(quest.helped, key)) return say(Spoke::Line::after);

  // Their request is always heard first, even by a player who already has what they want.
  const bool is_new = !has_key(quest.met, key);
  const bool is_satisfied = still_missing(world, person, "wants").empty();
  if (is_new) quest.met.push_back(key);
  if (is_new || !is_satisfied) say(Spoke::Line::text);
  if (!is_satisfied) return;
  say(Spoke::Line::thanks);
  quest.helped.push_back(key);
  give(world, person, finds);
  if (person.properties.flag("ends") && quest.ended_tick == 0)
    quest.ended_tick = world.singleton<Clock>().tick + 1;
}

void travel(World& world, Events<Travelled> journeys) {
  const Terrain& terrain = world.singleton<Terrain>();
  const Box player = player_square(world);
  // The middle of the player, however it moved in this tick.
  auto& steering = world.singleton<Steering>();
  const Vec2 was_at = steering.was_at + player.size() / 2;
  if (steering.route.empty()) steering.was_at = {};
  const Box step = Box{min(was_at, player.centre()), max(was_at, player.centre())}.grown(player.size().x / 8);
  const tiles::Object* way = nullptr;
  world.each([&](Source source, With<Fixture> /*fixture*/, Without<Solid> /*solid*/) {
    if (const tiles::Object& object = terrain.here().objects[source.object]; touches(object, step))
      way = &object;
  });
  if (std::exchange(world.singleton<Quest>().on_way, way != nullptr) || way == nullptr) return;
  const std::optional<Destination> destination = destination_of(terrain, terrain.current, *way);
  if (!destination) return;
  travel_to(world, *destination);
  if (!steering.route.empty()) steering = {};
  journeys.emit({destination->map});
}

}  // namespace explore
