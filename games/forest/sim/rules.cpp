#include "forest/sim/rules.hpp"

#include "muster/core/text.hpp"

namespace forest {
namespace {

constexpr Number multiplier{0.1, 10};

Choice choice_of(std::span<const std::string_view> names) { return {{names.begin(), names.end()}}; }

void describe_counters(Form& form, Rules& rules) {
  for (std::size_t damage = 1; damage < damage_type_names.size(); ++damage) {
    for (std::size_t armour = 1; armour < armour_type_names.size(); ++armour) {
      const std::string key = std::string("counters.")
                                  .append(damage_type_names[damage])
                                  .append(".")
                                  .append(armour_type_names[armour]);
      form.field(key, rules.counters[armour].shares[damage], Number{0, 10},
                 "How much of this damage gets through this armour.");
    }
  }
}

}  // namespace

bool has_trait(const UnitRules& unit, Trait trait) {
  switch (trait) {
    case Trait::melee: return unit.basic.attack == Attack::melee;
    case Trait::ranged: return unit.basic.attack == Attack::ranged;
    case Trait::air: return unit.layer == Level::air;
    case Trait::splash: return unit.splash > 0;
    case Trait::healer: return unit.heal > 0;
    case Trait::light: return unit.armour == ArmourType::light;
    case Trait::medium: return unit.armour == ArmourType::medium;
    case Trait::heavy: return unit.armour == ArmourType::heavy;
  }
  return false;
}

std::int64_t Rules::refund_for(std::size_t type) const {
  constexpr double rounding = 1e-6;  // 0.29 * 100 is just under 29
  return static_cast<std::int64_t>(units[type].basic.cost * economy.refund + rounding);
}

void describe(Form& form, UnitRules& unit) {
  describe(form, unit.basic);
  form.field("squad", unit.squad, Whole{1, 16}, "How many march out for one price.");
  form.field("tier", unit.tier, Whole{1, 100},
             "It is sold from this tier on, or else at the highest that there is.");
  form.field("layer", unit.layer, Choice{{"ground", "air"}}, "Where it moves.");
  form.field("hits", unit.hits, Choice{{"both", "ground", "air"}}, "The layers that it can attack.");
  form.field("damage_type", unit.damage_type, choice_of(damage_type_names),
             "Its row in `counters`. Plain damage ignores armour.");
  form.field("armour", unit.armour, choice_of(armour_type_names), "Its column in `counters`.");
  form.field("sight", unit.sight, Number{0, 1e6}, "It leaves the lane for an enemy this near.");
  form.field("radius", unit.radius, Number{0, 10},
             "Of its body, which keeps apart from others. A squad packs closer. At 0 it has none.");
  form.field("projectile_speed", unit.projectile_speed, Number{0, 1e6},
             "For a ranged attack. At 0, hits land at once.");
  form.field("splash", unit.splash, Number{0, 100},
             "Other enemies this near a projectile's target take half its damage.");
  form.field("against_air", unit.against_air, Number{0, 100}, "Multiplies a projectile's damage to flyers.");
  form.field("heal", unit.heal, Number{0, 1e9},
             "Health given once a second to the most hurt friend in range who is no healer.");

  const char* const remedy = "set attack = \"ranged\", and a projectile_speed above 0";
  form.check(unit.projectile_speed == 0 || unit.basic.attack == Attack::ranged, "projectile_speed",
             "is for ranged attacks", remedy);
  form.check(unit.splash == 0 || unit.projectile_speed > 0, "splash", "needs a projectile", remedy);
  form.check(unit.against_air == 1 || unit.projectile_speed > 0, "against_air", "needs a projectile", remedy);
}

void describe(Form& form, Upgrade& upgrade) {
  form.required("id", upgrade.id, Text{}, "The name that commands use.");
  form.field("name", upgrade.name, OptionalText{}, "What players see. Without it, the id.");
  form.field("kind", upgrade.kind, Choice{{"shop", "tier", "boon", "season", "growth"}},
             "How its levels are had: bought; bought, each a tier; chosen as a boon; by all while it is the "
             "season; or by all, one a wave.");
  form.field("cost", upgrade.cost, price_range, "Of the first level.");
  form.field("cost_step", upgrade.cost_step, price_range, "What each further level costs more.");
  form.field("levels", upgrade.levels, Whole{1, 50}, "The most that a player can have.");
  form.field("units", upgrade.units, ListOf{Text{}, 0, longest_list},
             "The ids of the types that it is for. With none, and no traits, it is for all.");
  form.field("traits", upgrade.traits, ListOf{choice_of(trait_names), 0, trait_names.size()},
             "It is also for each type that has one of these.");
  form.field("health", upgrade.health, multiplier, "Multiplies it at each level.");
  form.field("damage", upgrade.damage, multiplier, "Multiplies it, and healing, at each level.");
  form.field("speed", upgrade.speed, multiplier, "Multiplies it at each level.");
  form.field("range", upgrade.range, multiplier, "Multiplies it at each level.");
  form.field("cooldown", upgrade.cooldown, multiplier, "Multiplies it at each level.");
  form.field("income", upgrade.income, price_range, "More gold a wave, for each level.");
}

void describe_rest(Form& form, Rules& rules) {
  describe(form, rules.economy);
  form.field("waves.row_spacing", rules.row_spacing, Number{0, 100},
             "How far behind row 0 each further row enters.");
  form.field("waves.weariness", rules.weariness, Number{0, 1},
             "The part of its full health that a unit loses whenever a later wave leaves. Only in a match "
             "that can be won.");
  form.field("waves.boon_every", rules.waves_to_boon, Whole{1, 1000},
             "The waves between two choices of a boon.");
  form.field("waves.season_length", rules.waves_in_season, Whole{1, 1000},
             "In waves. The first begins after as many.");
  describe(form, rules.bases);
  describe(form, rules.escalation);
  describe_counters(form, rules);

  describe_list(form, "upgrades", rules.upgrades, 0, "The upgrades, as `[[upgrades]]` tables.");
  for (const Upgrade& upgrade : rules.upgrades) {
    for (const std::string& id : upgrade.units) {
      if (rules.units.empty() || find_id(rules.units, id) < rules.units.size()) continue;
      form.check(false, "upgrades",
                 "the units of " + upgrade.id + " include \"" + id + "\", which is no type's id",
                 suggest(id, ids_of(rules.units)));
    }
  }
}

}  // namespace forest
