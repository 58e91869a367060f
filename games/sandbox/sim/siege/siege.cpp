#include "sandbox/sim/siege/siege.hpp"

#include "muster/navigation/fog_of_war.hpp"
#include "muster/spatial/spatial_order.hpp"

#include "battle/sim/strike.hpp"
#include "sandbox/sim/siege/assault.hpp"
#include "sandbox/sim/siege/computer.hpp"
#include "sandbox/sim/siege/fort.hpp"
#include "sandbox/sim/siege/towers.hpp"
#include "sandbox/sim/siege/waves.hpp"
#include "sandbox/sim/skirmish/players.hpp"
#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {

void begin_siege(World& world, const SiegeSettings& settings, const std::vector<TroopType>& types) {
  constexpr float troop_sight = 24;
  Siege siege{settings.level, settings.players};
  for (std::size_t role = 0; role < siege_unit_ids.size(); ++role)
    siege.unit_types[role] = static_cast<std::uint32_t>(find_id(types, siege_unit_ids[role]));
  for (std::size_t role = 0; role < siege.squad_costs.size(); ++role)
    siege.squad_costs[role] = types[siege.unit_types[role]].basic.cost * squad_size;
  siege.gold = starting_gold(settings.level);
  siege.ticks_to_wave = ticks_to_first_wave;
  world.set_singleton(siege);
  if (settings.computer) world.set_singleton(ComputerSeats{(1U << settings.players) - 1});

  for (const auto& prefabs : world.singleton<Roster>().prefabs) {
    for (const std::uint32_t team : {defenders, horde}) {
      const Goal goal{team == horde ? keep_point : rally_point};
      NavAgent agent = world.get<NavAgent>(prefabs[team]);
      agent.goal = NavGoal::point(goal.at);
      agent.travel = team == horde ? Travel::breach : Travel::walk;
      world.set(prefabs[team], goal);
      world.set(prefabs[team], agent);
    }
    Weapon weapon = world.get<Weapon>(prefabs[horde]);
    weapon.damage = min(weapon.damage * horde_strength(settings.level), 1e9F);
    world.set(prefabs[horde], weapon);
    world.set(prefabs[defenders], FogRevealer{troop_sight, defenders});
  }
  found_fort(world);
}

void add_siege_systems(Schedule& schedule) {
  schedule.add<defend>("defend").every(20, 7);
  schedule.add<send_horde>("send_horde");
  schedule.add<keep_in_spatial_order<&Position::at, With<Unit>>>("spatial_order")
      .every(ticks_between_looks, 2);
  schedule.add<navigate<&Position::at>>("navigate");
  schedule.add<index_everyone>("index_units").every(ticks_between_looks);
  schedule.add<aim>("aim").every(ticks_between_looks);
  schedule.add<aim_past_walls>("aim_past_walls").every(ticks_between_looks);
  schedule.add<obey>("obey").every(ticks_between_looks);
  schedule.add<close_in_among_walls>("close_in_among_walls").every(ticks_between_looks);
  schedule.add<strike>("strike");
  schedule.add<batter>("batter").every(ticks_between_looks, 1);
  schedule.add<shoot>("shoot").every(ticks_between_looks);
  schedule.add<land>("land").every(ticks_between_looks);
  schedule.add<suffer>("suffer");
  schedule.add<die>("die");
  schedule.add<crumble>("crumble");
  schedule.add<weigh_crowding>("weigh_crowding").every(36, 11);
  schedule.add<update_fog_of_war<&Position::at>>("fog");
  schedule.add<keep_accounts>("keep_accounts");
}

void examine_siege(StateCheck& state, std::size_t types) {
  const auto& grid = state.singleton<NavGrid>();
  const auto& siege = state.singleton<Siege>();
  const auto& fort = state.singleton<Fort>();
  state.optional_singleton<FogOfWar>();
  StateCheck::require(grid.area() == Box{{}, {siege_map_side, siege_map_side}} &&
                          fort.plots.size() == building_ground.count(),
                      "the map is not that of Siege");
  constexpr std::int64_t most_gold = 1'000'000'000'000;
  StateCheck::require(
      siege.level <= SiegeLevel::hard && siege.players >= 1 && siege.players <= most_defenders &&
          siege.gold >= 0 && siege.gold <= most_gold && siege.waves <= wave_count &&
          siege.ticks_to_wave >= 0 && siege.winner <= Siege::nobody &&
          siege.yet_to_enter <= (siege.waves == 0 ? 0 : wave_size(siege.waves - 1, siege.level)) &&
          std::ranges::max(siege.unit_types) < types,
      "a number of the siege is out of range");

  state.kind<Building, Position, Health>(Perhaps<Cooldown, FogRevealer>{});
  state.kind<Shot>();
  state.every<Building>([](Building building) {
    return building.kind <= BuildingKind::keep && building_ground.contains(building.corner) &&
           building_ground.contains(building.cells());
  });
  state.every<Shot>([](const Shot& shot) { return shot.by <= BuildingKind::keep; });
  state.every<FogRevealer>([](FogRevealer revealer) { return revealer.team == defenders; });
}

void dump_siege(const World& world, JsonWriter& json) {
  const auto& siege = world.singleton<Siege>();
  json.field("wave", siege.waves).field("gold", siege.gold).field("slain", siege.slain());
  json.key("buildings").array([&] {
    for (const Entity entity : entities_by_index<Building>(world)) {
      const Building building = world.get<Building>(entity);
      json.object([&] {
        json.field("building", type_of(building.kind).id)
            .field("pos", world.get<Position>(entity).at)
            .field("health", world.get<Health>(entity).left);
      });
    }
  });
}

}  // namespace sandbox
