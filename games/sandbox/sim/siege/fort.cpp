#include "sandbox/sim/siege/fort.hpp"

#include "muster/navigation/fog_of_war.hpp"

#include "battle/sim/roster.hpp"

namespace sandbox {
namespace {

constexpr std::string_view too_little_gold = "there is not enough gold";

/// How far the horde would rather walk than break through. It changes in steps, since each makes a new field.
NavCell barrier_for(Building building, Health health) {
  constexpr float health_a_step = 50;
  constexpr int cost_a_step = 4;
  if (building.kind == BuildingKind::keep) return barrier(cost_a_step);
  const float steps =
      clamp(health.left / health_a_step / static_cast<float>(type_of(building.kind).side), 0, 30);
  return barrier(cost_a_step * (1 + static_cast<int>(steps)));
}

void occupy(NavGrid& grid, Fort& fort, Building building, Entity entity, NavCell cell) {
  grid.fill(building.cells(), cell);
  building.cells().each([&](GridCell plot) { fort.plots[Fort::plot_of(plot)] = entity; });
}

Entity raise(World& world, Building building) {
  auto& grid = world.singleton<NavGrid>();
  const BuildingType& type = type_of(building.kind);
  const Position position{grid.box_of(building.cells()).centre()};
  const Health health{type.health};
  const Entity entity = type.range > 0 ? world.create(building, position, health, Cooldown{},
                                                      FogRevealer{type.sight, defenders})
                                       : world.create(building, position, health);
  occupy(grid, world.singleton<Fort>(), building, entity, barrier_for(building, health));
  return entity;
}

/// Nothing is built or mended within arm's length of the horde.
class Danger {
 public:
  explicit Danger(const World& world) : near_horde_(building_ground.count()) {
    const Box ground = world.singleton<NavGrid>().box_of(building_ground);
    world.each([&](Position position, Team team) {
      if (team.number != horde || !ground.contains(position.at)) return;
      const GridCell cell{static_cast<std::int32_t>(position.at.x), static_cast<std::int32_t>(position.at.y)};
      overlap(GridBox::of(cell).grown(1), building_ground).each([&](GridCell near) {
        near_horde_[Fort::plot_of(near)] = 1;
      });
    });
  }

  bool threatens(Building building) const {
    bool found = false;
    building.cells().each([&](GridCell cell) { found = found || near_horde_[Fort::plot_of(cell)] != 0; });
    return found;
  }

 private:
  std::vector<std::uint8_t> near_horde_;
};

/// Half the price of what is missing. The keep cannot be mended.
float cost_to_mend(Building building, Health health) {
  const BuildingType& type = type_of(building.kind);
  return static_cast<float>(type.cost) * clamp(1 - health.left / type.health, 0, 1) / 2;
}

}  // namespace

std::vector<Building> plan_buildings(const NavGrid& grid, BuildingKind kind, GridCell from, GridCell to) {
  const std::int32_t steps =
      kind == BuildingKind::wall ? std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) : 0;
  std::vector<Building> buildings;
  for (std::int32_t left = steps; left >= 0; --left) {
    const auto along = [&](std::int32_t start, std::int32_t end) {
      return end - type_of(kind).side / 2 +
             (steps == 0 ? 0 : (2 * (start - end) * left + (start > end ? steps : -steps)) / (2 * steps));
    };
    const Building building{kind, {along(from.x, to.x), along(from.y, to.y)}};
    bool fits = building_ground.contains(building.cells());
    building.cells().each([&](GridCell cell) { fits = fits && is_open(grid.at(cell)); });
    if (fits) buildings.push_back(building);
  }
  return buildings;
}

void found_fort(World& world) {
  constexpr std::int32_t half = type_of(BuildingKind::keep).side / 2;
  world.set_singleton(Fort{});
  const Entity keep = raise(world, {BuildingKind::keep, {keep_cell.x - half, keep_cell.y - half}});
  world.singleton<Fort>().keep = keep;
}

Refusal build(World& world, std::vector<Building> buildings) {
  if (buildings.empty()) return "there is no room to build there";
  std::erase_if(buildings,
                [danger = Danger(world)](Building building) { return danger.threatens(building); });
  if (buildings.empty()) return "the horde is too close";
  const std::int64_t cost = std::ssize(buildings) * type_of(buildings.front().kind).cost;
  auto& siege = world.singleton<Siege>();
  if (cost > siege.gold) return std::string(too_little_gold);
  siege.gold -= cost;
  for (const Building building : buildings) raise(world, building);
  return {};
}

Refusal demolish(World& world, GridBox cells) {
  auto& fort = world.singleton<Fort>();
  std::optional<float> refund;
  overlap(cells, building_ground).each([&](GridCell cell) {
    const Entity entity = fort.at(cell);
    const std::optional<Building> building = world.find<Building>(entity);
    if (!building || entity == fort.keep) return;
    refund = refund.value_or(0) + static_cast<float>(type_of(building->kind).cost) / 2 -
             cost_to_mend(*building, world.get<Health>(entity));
    occupy(world.singleton<NavGrid>(), fort, *building, {}, open_ground());
    world.destroy(entity);
  });
  if (!refund) return "there is nothing to pull down there";
  world.singleton<Siege>().gold += static_cast<std::int64_t>(*refund);
  return {};
}

std::int64_t repair_cost(const World& world) {
  return static_cast<std::int64_t>(std::ceil(Query<Building, Health>(world).sum(
      [](Building building, Health health) { return cost_to_mend(building, health); })));
}

Refusal repair(World& world) {
  const Danger danger(world);
  const auto cost_of_mending = [&](Building building, Health health) {
    return danger.threatens(building) ? 0 : cost_to_mend(building, health);
  };
  const auto cost = static_cast<std::int64_t>(std::ceil(Query<Building, Health>(world).sum(cost_of_mending)));
  if (cost == 0) return repair_cost(world) == 0 ? "nothing needs repair" : "the horde is too close";
  auto& siege = world.singleton<Siege>();
  if (cost > siege.gold) return std::string(too_little_gold);
  siege.gold -= cost;
  world.each([&](Building building, Health& health) {
    if (cost_of_mending(building, health) > 0) health.left = type_of(building.kind).health;
  });
  return {};
}

Refusal recruit(World& world, SiegeUnit role) {
  auto& siege = world.singleton<Siege>();
  const std::int64_t cost = siege.squad_costs.at(static_cast<std::size_t>(role));
  if (cost > siege.gold) return std::string(too_little_gold);
  if (Refusal refusal = check_room(world, squad_size)) return refusal;
  siege.gold -= cost;
  for (std::uint32_t troop = 0; troop < squad_size; ++troop)
    spawn_unit(world, siege.unit_types[static_cast<std::size_t>(role)], defenders,
               keep_point + Vec2{static_cast<float>(troop) - 4.5F, 4.6F});
  return {};
}

void crumble(Query<Building, Health> buildings, Write<NavGrid> grid, Write<Fort> fort, Commands commands,
             Events<BuildingFell> falls) {
  buildings.each([&](Entity self, Building building, Health health) {
    if (health.left > 0) {
      if (grid->at(building.corner) != barrier_for(building, health))
        grid->fill(building.cells(), barrier_for(building, health));
      return;
    }
    occupy(*grid, *fort, building, {}, open_ground());
    commands.destroy(self);
    falls.emit({building});
  });
}

}  // namespace sandbox
