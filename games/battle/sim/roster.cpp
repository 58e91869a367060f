#include "battle/sim/roster.hpp"

#include "muster/navigation/pathfinder.hpp"
#include "muster/scene/entity_list.hpp"

namespace battle {

void describe(Form& form, UnitType& type) {
  form.required("id", type.id, Text{}, "The name that commands and dumps use.");
  form.field("cost", type.cost, Whole{0, 1'000'000}, "Its price in gold. The sandbox charges nothing.");
  form.field("health", type.health, Number{0.001, 1e9}, "It dies at 0.");
  form.field("speed", type.speed, Number{0, 1e6}, "Distance a second.");
  form.field("damage", type.damage, Number{0, 1e9}, "Health taken by one hit.");
  form.field("range", type.range, Number{0, 1e9}, "How far it hits, from centre to centre.");
  form.field("cooldown", type.cooldown, Number{0, 1e6}, "Seconds between hits; at least one tick.");
  form.field("attack", type.attack, Choice{{"melee", "ranged"}},
             "In Happy Forest, a ranged attack can be a projectile.");
}

std::array<Vec2, team_count> base_points_in(Box field) {
  constexpr float inset = 2;
  return {Vec2{field.centre().x, field.low.y + inset}, Vec2{field.centre().x, field.high.y - inset}};
}

Roster make_roster(World& world, std::span<const UnitType> types) {
  Roster roster{{}, base_points_in(world.singleton<Field>().area)};
  if (const auto* grid = world.find_singleton<NavGrid>()) {
    Pathfinder ground(*grid);
    for (Vec2& point : roster.base_points) point = ground.nearest_free(point).value_or(point);
  }
  for (const UnitType& type : types) {
    const Unit unit{static_cast<std::uint32_t>(roster.prefabs.size())};
    const Weapon weapon{type.damage, type.range, to_ticks(type.cooldown)};
    auto& prefabs = roster.prefabs.emplace_back();
    for (std::uint32_t team = 0; team < team_count; ++team) {
      prefabs[team] =
          world.create_prefab(unit, Team{team}, Position{}, Goal{roster.base_points[1 - team]},
                              Speed{type.speed}, Health{type.health}, weapon, Cooldown{}, Target{});
    }
  }
  return roster;
}

Entity spawn_unit(World& world, std::size_t type, std::uint32_t team, Vec2 at) {
  return world.instantiate(world.singleton<Roster>().prefabs[type][team], Position{at});
}

void examine_units(StateCheck& state, std::size_t types) {
  const auto& roster = state.singleton<Roster>();
  StateCheck::require(roster.prefabs.size() == types, "the roster does not fit the unit types");
  for (const auto& prefabs : roster.prefabs) {
    for (const Entity prefab : prefabs) {
      StateCheck::require(state.world().has<Unit>(prefab) && state.world().has<Prefab>(prefab),
                          "a unit type's prefab is missing");
    }
  }
  state.every<Unit>([types](Unit unit) { return unit.type < types; });
  state.every<Team>([](Team team) { return team.number < team_count; });
  state.every<Weapon>(
      [](Weapon weapon) { return weapon.damage >= 0 && weapon.damage <= 1e9F && weapon.cooldown >= 1; });
  state.every<Cooldown>([](Cooldown cooldown) { return cooldown.ticks_left >= 0; });
}

void dump_units(const World& world, JsonWriter& json, FunctionRef<std::string_view(std::size_t type)> id) {
  json.key("units").array([&] {
    for (const Entity unit : entities_by_index<Unit>(world)) {
      json.object([&] {
        json.field("id", entity_id(unit))
            .field("team", world.get<Team>(unit).number)
            .field("unit", id(world.get<Unit>(unit).type))
            .field("pos", world.get<Position>(unit).at)
            .field("health", world.get<Health>(unit).left)
            .field("has_target", static_cast<bool>(world.get<Target>(unit).who));
      });
    }
  });
}

}  // namespace battle
