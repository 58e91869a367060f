// The data that a match is played by. It is part of the world, and a `reload` command replaces it.
#pragma once

#include "muster/scene/settings.hpp"

#include "battle/sim/roster.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

enum class Reaches { both, ground, air };
enum class Level { ground, air };

enum class ArmourType { none, light, medium, heavy };
inline constexpr std::array<std::string_view, 4> armour_type_names{"none", "light", "medium", "heavy"};

/// The defaults add nothing to the sandbox's rules.
struct UnitRules {
  UnitType basic;
  std::uint32_t squad = 1;
  Level layer = Level::ground;
  Reaches hits = Reaches::both;
  DamageType damage_type = DamageType::plain;
  ArmourType armour = ArmourType::none;
  float sight = 0;
  float radius = 0;
  float projectile_speed = 0;
  float splash = 0;
  float against_air = 1;
  float heal = 0;
  std::uint32_t tier = 1;

  bool can_hit(Level level) const {
    return hits == Reaches::both || (hits == Reaches::air) == (level == Level::air);
  }
};
MUSTER_FIELDS(UnitRules, basic, squad, layer, hits, damage_type, armour, sight, radius, projectile_speed,
              splash, against_air, heal, tier);

/// What an upgrade can single out, whatever the types are called.
enum class Trait { melee, ranged, air, splash, healer, light, medium, heavy };
inline constexpr std::array<std::string_view, 8> trait_names{"melee",  "ranged", "air",    "splash",
                                                             "healer", "light",  "medium", "heavy"};
bool has_trait(const UnitRules& unit, Trait trait);

/// How a player comes by an upgrade's levels. unlocks.hpp has the rules of all but the first.
enum class UpgradeKind { shop, tier, boon, season, growth };

/// Each level multiplies the stats of units that spawn afterwards.
struct Upgrade {
  std::string id;
  std::string name;
  std::uint32_t cost = 50;
  std::uint32_t cost_step = 0;
  std::uint32_t levels = 1;
  std::vector<std::string> units;
  float health = 1;
  float damage = 1;
  float speed = 1;
  float range = 1;
  float cooldown = 1;
  std::uint32_t income = 0;
  UpgradeKind kind = UpgradeKind::shop;
  std::vector<Trait> traits;

  bool is_for_sale() const { return kind == UpgradeKind::shop || kind == UpgradeKind::tier; }
  bool is_for_all() const { return units.empty() && traits.empty(); }
  std::int64_t cost_at(std::uint32_t level) const { return cost + std::int64_t{cost_step} * level; }
};
MUSTER_FIELDS(Upgrade, id, name, cost, cost_step, levels, units, health, damage, speed, range, cooldown,
              income, kind, traits);

inline constexpr Whole gold_range{0, 1'000'000'000};
inline constexpr Whole price_range{0, 1'000'000};
inline constexpr Number seconds_range{0, 86'400};

MUSTER_SETTINGS(Economy, "economy", (std::uint32_t, start_gold, 100, gold_range, "Each player's."),
                (std::uint32_t, wave_income, 50, gold_range, "What each player gets after each wave."),
                (double, refund, 0.5, Number{0, 1},
                 "The part of a unit's cost that selling returns, rounded down."),
                (std::uint32_t, middle_gold, 0, price_range,
                 "What each player of the team that holds the middle is paid."),
                (double, middle_seconds, 4, seconds_range, "How often."));

MUSTER_SETTINGS(BaseRules, "bases",
                (float, health, 1000, Number{1, 1e9}, "The team whose base reaches 0 loses."),
                (float, damage, 0, Number{0, 1e9}, "Of one shot."),
                (float, range, 10, Number{0, 1e6}, "From the base point."),
                (double, cooldown, 1, seconds_range, "Seconds between shots."),
                (float, splash, 0, Number{0, 100}, "As for a unit."));

MUSTER_SETTINGS(Escalation, "escalation",
                (double, after, 480, seconds_range,
                 "The second from which each wave is stronger than the last."),
                (float, per_wave, 0, Number{0, 10},
                 "The part of their health and damage that units gain with each such wave."),
                (double, wither_after, 1080, seconds_range,
                 "The second from which bases lose health by themselves."),
                (double, wither_seconds, 600, seconds_range,
                 "How long a whole base then lasts, or half as long while the enemy holds the middle."));

struct Rules {
  std::vector<UnitRules> units;
  std::vector<Upgrade> upgrades;
  std::array<Armour, armour_type_names.size()> counters;
  Economy economy;
  BaseRules bases;
  Escalation escalation;
  float row_spacing = 0;
  float weariness = 0;
  std::uint32_t waves_to_boon = 3;
  std::uint32_t waves_in_season = 5;

  const Armour& armour(ArmourType type) const { return counters[static_cast<std::size_t>(type)]; }
  std::int64_t refund_for(std::size_t type) const;
};
MUSTER_SINGLETON(Rules, units, upgrades, counters, economy, bases, escalation, row_spacing, weariness,
                 waves_to_boon, waves_in_season);

inline const std::string& id_of(const UnitRules& unit) { return unit.basic.id; }
inline const std::string& id_of(const Upgrade& upgrade) { return upgrade.id; }

void describe(Form& form, UnitRules& unit);
void describe(Form& form, Upgrade& upgrade);

/// All but the units, which must have been declared first.
void describe_rest(Form& form, Rules& rules);

template <class T>
std::vector<std::string> ids_of(const std::vector<T>& list) {
  std::vector<std::string> ids;
  ids.reserve(list.size());
  for (const T& one : list) ids.push_back(id_of(one));
  return ids;
}

}  // namespace forest
