// The checks that a loaded or edited state of Explore must pass.
#include "muster/scene/state_check.hpp"

#include "explore/sim/scene.hpp"

namespace explore {
namespace {

bool fits_role(const World& world, Entity entity, Role role) {
  if (world.has<Creature>(entity)) return role == Role::creature;
  if (world.has<Treasure>(entity)) return role == Role::treasure;
  return world.has<Solid>(entity) ? role == Role::door || role == Role::person : role == Role::way;
}

void examine(StateCheck& state) {
  const World& world = state.world();
  state.kind<Player, Position, Body, Velocity>();
  state.kind<Creature, Position, Body, Velocity, Source>(Perhaps<Flying>{});
  state.kind<Treasure, Position, Body, Source>();
  state.kind<Fixture, Source>(Perhaps<Solid>{});
  state.singleton<Steering>();
  StateCheck::require(world.has<Player>(state.singleton<Quest>().player), "the player is missing");
  const auto& terrain = state.singleton<Terrain>();
  const auto is_there = [](const LinkedMap& other) { return static_cast<bool>(other.map); };
  StateCheck::require(
      terrain.map && std::ranges::all_of(terrain.linked, is_there) && terrain.current < terrain.count(),
      "a map is missing");

  const tiles::Map& map = map_of(world);
  state.every<Source>([&](Source source, Entity self) {
    return source.object < map.objects.size() && fits_role(world, self, role_of(map.objects[source.object]));
  });

  // A step's work grows with the cells that a body covers, and with those that it passes.
  state.every<Body>([&](Body body, Entity self) {
    return body.side >= 0 &&
           body.side <= (world.has<Player>(self) ? PlayerSettings::largest_size : largest_body(map));
  });
  state.every<Velocity>(
      [](Velocity velocity) { return velocity.speed >= 0 && velocity.speed <= PlayerSettings::top_speed; });
  state.every<Creature>([](const Creature& creature) {
    return creature.pace >= 1 && creature.pace <= max_creature_property && creature.range >= 0 &&
           creature.range <= max_creature_property && creature.ticks_left >= 0;
  });
}

}  // namespace

Refusal ExploreScene::check(const World& world) const {
  return StateCheck::run(world, [](StateCheck& state) { examine(state); });
}

Refusal ExploreScene::check_edit(const World& world, Entity edited) const {
  return StateCheck::run_for(edited, world, [](StateCheck& state) { examine(state); });
}

}  // namespace explore
