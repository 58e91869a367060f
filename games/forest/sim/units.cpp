#include "forest/sim/units.hpp"

#include <unordered_map>

#include "forest/sim/combat/bodies.hpp"
#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/lane.hpp"

namespace forest {
namespace {

void add_traits(World& world, Entity prefab, const UnitRules& unit, std::uint32_t team) {
  if (unit.layer == Level::air) world.set(prefab, Flying{});
  if (unit.hits != Reaches::both) world.set(prefab, Prey{layer_of(1 - team, unit.hits == Reaches::air)});
  if (unit.damage_type != DamageType::plain) world.set(prefab, Edge{unit.damage_type});
  if (unit.armour != ArmourType::none) world.set(prefab, world.singleton<Rules>().armour(unit.armour));
  if (unit.sight > 0) world.set(prefab, Sight{unit.sight});
  if (unit.projectile_speed > 0)
    world.set(prefab, Launcher{unit.projectile_speed, unit.splash, unit.against_air});
  if (unit.heal > 0) world.set(prefab, HealerClock{});
  if (unit.heal > 0) world.set(prefab, SearchesCrowd{});
  const Lane* lane = world.find_singleton<Lane>();
  if (lane != nullptr)
    world.set(prefab, Route{team == 0 ? static_cast<std::uint32_t>(lane->points.size() - 1) : 0});
}

}  // namespace

void add_prefabs(World& world) {
  const Rules& rules = world.singleton<Rules>();
  std::vector<UnitType> types;
  types.reserve(rules.units.size());
  for (const UnitRules& unit : rules.units) types.push_back(unit.basic);
  const Roster& roster = world.set_singleton(make_roster(world, types));
  for (std::size_t type = 0; type < types.size(); ++type) {
    for (std::uint32_t team = 0; team < team_count; ++team) {
      add_traits(world, roster.prefabs[type][team], rules.units[type], team);
      set_stats(world, roster.prefabs[type][team], rules.units[type]);
    }
  }
}

UpgradeTable::UpgradeTable(const Rules& rules) : rules_(&rules), types_(rules.upgrades.size()) {
  std::unordered_map<std::string, std::size_t> by_id;
  const bool names_types =
      std::ranges::any_of(rules.upgrades, [](const Upgrade& one) { return !one.units.empty(); });
  for (std::size_t type = 0; type < rules.units.size() && names_types; ++type)
    by_id[lower_case(id_of(rules.units[type]))] = type;
  for (std::size_t index = 0; index < types_.size(); ++index) {
    if (rules.upgrades[index].is_for_all()) types_[index].set();
    for (const Trait trait : rules.upgrades[index].traits) {
      for (std::size_t type = 0; type < rules.units.size(); ++type) {
        if (has_trait(rules.units[type], trait)) types_[index].set(type);
      }
    }
    for (const std::string& id : rules.upgrades[index].units) {
      if (const auto found = by_id.find(lower_case(id)); found != by_id.end())
        types_[index].set(found->second);
    }
  }
}

UnitRules UpgradeTable::upgraded(std::size_t type, std::span<const std::uint32_t> levels,
                                 float strength) const {
  UnitRules unit = rules_->units[type];
  UnitType& basic = unit.basic;
  // However many upgrades pile up, a stat stays finite, and within what the settings could have given it.
  const auto multiply = [](float& stat, float factor, float highest = 1e9F) {
    stat = min(stat * factor, highest);
  };
  const auto strengthen = [&](float health, float damage) {
    basic.health = clamp(basic.health * health, 0.001F, 1e9F);
    multiply(basic.damage, damage);
    multiply(unit.heal, damage);
  };
  strengthen(strength, strength);
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (!is_for(index, type)) continue;
    const Upgrade& upgrade = rules_->upgrades[index];
    for (std::uint32_t level = 0; level < levels[index]; ++level) {
      strengthen(upgrade.health, upgrade.damage);
      multiply(basic.speed, upgrade.speed, 1e6F);
      multiply(basic.range, upgrade.range);
      basic.cooldown = std::min(basic.cooldown * static_cast<double>(upgrade.cooldown), 1e6);
    }
  }
  return unit;
}

void set_stats(World& world, Entity unit, const UnitRules& stats) {
  constexpr float well_within_range = 0.8F;
  const UnitType& basic = stats.basic;
  world.set(unit, Health{basic.health});
  world.set(unit, Vitality{basic.health});
  world.set(unit, Speed{basic.speed});
  world.set(unit, Weapon{basic.damage, basic.range, to_ticks(basic.cooldown)});
  if (stats.heal > 0) world.set(unit, Healer{stats.heal});
  if (stats.radius == 0) return;
  // A press squeezes bodies a little, and a squad swarms. Enemies may come so close that the shortest weapon
  // reaches any body.
  constexpr float squeezed = 0.9F;
  world.set(unit, NavAgent{.radius = stats.radius * squeezed / std::sqrt(static_cast<float>(stats.squad)),
                           .team = static_cast<std::uint8_t>(world.get<Team>(unit).number),
                           .enemy_gap = basic.range * well_within_range});
}

}  // namespace forest
