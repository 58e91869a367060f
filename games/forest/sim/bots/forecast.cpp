#include "forest/sim/bots/forecast.hpp"

#include <numeric>

namespace forest {
namespace {

constexpr float step_seconds = 0.5F;
constexpr int most_steps = 60;

// These are fitted to real fights between random armies of the built-in types.
constexpr float row_by_range = 4;  // how much further back a group starts, for each unit of its range
constexpr float mingling = 1.7F;   // the depth over which groups share the blows, and what a large army adds
constexpr float mingling_by_size = 0.03F;
constexpr float least_footprint = 0.08F;
constexpr float front_width = 7.5F;  // the room to fight in is this wide, and as deep as these say
constexpr float depth_by_body = 0.88F;
constexpr float depth_by_range = 0.6F;
constexpr float first_volley = 1.2F;
constexpr float overkill = 0.08F;  // shots that are still in the air when their target dies
constexpr float splash_cover = 2.1F;
constexpr float most_splashed = 0.23F;
constexpr float heal_share = 1.1F;
constexpr float most_healed = 0.9F;
constexpr float half_healed_health = 105;  // a heal is wasted on those who die before it comes

/// What one attack takes from a group, after armour and wasted damage.
struct Blow {
  float to_target;
  float to_bystander;
  float most_bystanders;
};

/// A group during the fight, which takes place on a line.
struct Fighters {
  const UnitRules* stats;
  float footprint;   // of one
  float back;        // how far it stands behind the middle
  float count;       // at the start
  float health = 0;  // of all together
  float living = 0;
  float harm = 0;
  bool has_struck = false;
  std::vector<Blow> blows = {};  // against each of the enemy's groups

  void set_health(float left) {
    health = left;
    living = std::sqrt(health / stats->basic.health * count);  // many are hurt before one dies
  }
};

float footprint_of(const UnitRules& unit) {
  const float diameter = 2 * max(unit.radius, 0.4F);
  return diameter * diameter / static_cast<float>(unit.squad);
}

Blow blow_of(const Rules& rules, const UnitRules& attacker, const UnitRules& victim) {
  if (!attacker.can_hit(victim.layer)) return {};
  const float damage = attacker.basic.damage * rules.armour(victim.armour).share_of(attacker.damage_type) *
                       (victim.layer == Level::air ? attacker.against_air : 1);
  const float health = victim.basic.health;
  const float blows = std::ceil(health / max(damage, 1e-9F)) + (attacker.projectile_speed > 0 ? overkill : 0);
  return {health / blows, min(damage / 2, health),
          attacker.splash * attacker.splash * splash_cover / footprint_of(victim)};
}

std::vector<Fighters> line_up(const Rules& rules, const Army& army, const Army& enemies) {
  constexpr float start = 9;
  std::vector<Fighters> side;
  side.reserve(army.size());
  for (const UnitGroup& group : army) {
    const float row = min(group.stats.basic.range, 10) * row_by_range;
    Fighters& one =
        side.emplace_back(Fighters{&group.stats, footprint_of(group.stats), start + row, group.count});
    one.set_health(group.count * group.stats.basic.health);
    one.blows.reserve(enemies.size());
    for (const UnitGroup& enemy : enemies) one.blows.push_back(blow_of(rules, group.stats, enemy.stats));
  }
  return side;
}

/// The part of a group that finds room to fight, among the friends who stand about as far forward.
float engaged_part(const Fighters& one, const std::vector<Fighters>& side) {
  float area = 0;
  for (const Fighters& other : side) {
    if (other.stats->layer == one.stats->layer)
      area += other.living * other.footprint * max(1 - std::abs(other.back - one.back) / 4, 0);
  }
  const float room =
      front_width * (depth_by_body * std::sqrt(one.footprint) + depth_by_range * one.stats->basic.range);
  return room / std::sqrt(room * room + area * area);
}

/// Blows fall on the nearest group that it can hit, and on those that mingle with that. Returns how far it
/// walks instead, or nothing if it has nobody to fight.
std::optional<float> attack(Fighters& one, const std::vector<Fighters>& side,
                            std::vector<Fighters>& victims) {
  const auto is_prey = [&](const Fighters& victim) {
    return victim.health > 0 && one.stats->can_hit(victim.stats->layer);
  };
  float nearest = std::numeric_limits<float>::max();
  float area = 0;
  for (const Fighters& victim : victims) {
    if (!is_prey(victim)) continue;
    nearest = min(nearest, victim.back);
    area += victim.living * victim.footprint;
  }
  if (one.health <= 0 || area == 0) return {};
  const UnitType& basic = one.stats->basic;
  const float beyond_range = one.back + nearest - basic.range;
  if (beyond_range > 0) return min(basic.speed * step_seconds, beyond_range + 0.3F);

  const float depth = mingling + mingling_by_size * std::sqrt(area);
  const auto weight_of = [&](const Fighters& victim) {
    const float nearness = depth / (depth + victim.back - nearest);
    return is_prey(victim)
               ? victim.living * (least_footprint + victim.footprint) * nearness * nearness * nearness
               : 0;
  };
  float weights = 0;
  for (const Fighters& victim : victims) weights += weight_of(victim);
  const float strokes = step_seconds / max(static_cast<float>(basic.cooldown), tick_seconds) +
                        (std::exchange(one.has_struck, true) ? 0 : first_volley);
  const float attacks = one.living * engaged_part(one, side) * strokes;
  for (std::size_t number = 0; number < victims.size(); ++number) {
    Fighters& victim = victims[number];
    const Blow& blow = one.blows[number];
    victim.harm +=
        attacks * weight_of(victim) / weights *
        (blow.to_target + blow.to_bystander * min(blow.most_bystanders, victim.living * most_splashed));
  }
  return 0;
}

/// Notes each group's walk, so that neither side moves first. Returns whether any has something to do.
bool take_turn(std::vector<Fighters>& side, std::vector<Fighters>& victims, std::span<float> walks) {
  bool any = false;
  for (std::size_t number = 0; number < side.size(); ++number) {
    const std::optional<float> walk = attack(side[number], side, victims);
    walks[number] = walk.value_or(0);
    any = any || walk;
  }
  return any;
}

void end_step(std::vector<Fighters>& side, std::span<const float> walks) {
  float healing = 0;
  float curable = 0;
  for (const Fighters& one : side) {
    healing += one.living * one.stats->heal * step_seconds;
    curable += one.stats->heal > 0 ? 0 : one.harm;
  }
  for (std::size_t number = 0; number < side.size(); ++number) {
    Fighters& one = side[number];
    const float sturdiness = one.stats->basic.health / (one.stats->basic.health + half_healed_health);
    const float healed =
        one.stats->heal > 0 ? 0 : min(healing * heal_share * sturdiness / max(curable, 1), most_healed);
    one.set_health(max(one.health - std::exchange(one.harm, 0) * (1 - healed), 0));
    one.back -= walks[number];
  }
}

float worth_of(const std::vector<Fighters>& side) {
  float worth = 0;
  for (const Fighters& one : side) {
    worth += one.health / one.stats->basic.health * static_cast<float>(one.stats->basic.cost) /
             static_cast<float>(one.stats->squad);
  }
  return worth;
}

/// Upgrades change only these stats, and the speed, which a forecast leaves out.
void join(UnitGroup& group, const UnitGroup& recruits) {
  group.count += recruits.count;
  const float share = recruits.count / group.count;
  const auto blend = [share]<class Stat>(Stat& mean, Stat theirs) {
    mean += (theirs - mean) * static_cast<Stat>(share);
  };
  UnitType& basic = group.stats.basic;
  blend(basic.health, recruits.stats.basic.health);
  blend(basic.damage, recruits.stats.basic.damage);
  blend(basic.range, recruits.stats.basic.range);
  blend(basic.cooldown, recruits.stats.basic.cooldown);
  blend(group.stats.heal, recruits.stats.heal);
}

}  // namespace

Lineup lineup_of(const Rules& rules, const Player& player) {
  Lineup lineup{std::vector<float>(rules.units.size()), player.levels};
  for (std::size_t cell = 0; cell < player.cells.size(); ++cell) {
    if (player.cells[cell] != empty_cell)
      lineup.squads[player.cells[cell]] += static_cast<float>(player.squads[cell]);
  }
  return lineup;
}

void keep_main_types(const Rules& rules, std::span<Lineup> team) {
  std::vector<std::pair<float, std::size_t>> spent;  // on each type that the team has
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    float squads = 0;
    for (const Lineup& lineup : team) squads += lineup.squads[type];
    if (squads > 0)
      spent.emplace_back(squads * max(static_cast<float>(rules.units[type].basic.cost), 1), type);
  }
  if (spent.size() <= most_forecast_types) return;
  std::ranges::sort(spent, std::greater{});
  const auto spent_on_first = [&](std::size_t count) {
    return std::accumulate(spent.begin(), spent.begin() + static_cast<std::ptrdiff_t>(count), 0.F,
                           [](float sum, const auto& one) { return sum + one.first; });
  };
  const float growth = spent_on_first(spent.size()) / spent_on_first(most_forecast_types);
  for (Lineup& lineup : team) {
    for (std::size_t place = 0; place < spent.size(); ++place)
      lineup.squads[spent[place].second] *= place < most_forecast_types ? growth : 0;
  }
}

void enlist(Army& army, const UpgradeTable& upgrades, const Lineup& lineup) {
  const Rules& rules = upgrades.rules();
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    if (lineup.squads[type] <= 0) continue;
    const UnitRules& unit = rules.units[type];
    const UnitGroup recruits{upgrades.upgraded(type, lineup.levels),
                             lineup.squads[type] * static_cast<float>(unit.squad)};
    const auto fellows =
        std::ranges::find_if(army, [&](const UnitGroup& one) { return id_of(one.stats) == id_of(unit); });
    if (fellows == army.end()) {
      army.push_back(recruits);
    } else {
      join(*fellows, recruits);
    }
  }
}

float forecast(const Rules& rules, const Army& ours, const Army& theirs) {
  std::vector<Fighters> us = line_up(rules, ours, theirs);
  std::vector<Fighters> them = line_up(rules, theirs, ours);
  std::vector<float> walks(us.size() + them.size());
  const std::span our_walks = std::span(walks).first(us.size());
  const std::span their_walks = std::span(walks).last(them.size());
  for (int step = 0; step < most_steps; ++step) {
    const bool we_fight = take_turn(us, them, our_walks);
    if (!take_turn(them, us, their_walks) && !we_fight) break;
    end_step(us, our_walks);
    end_step(them, their_walks);
  }
  return worth_of(us) - worth_of(them);
}

int clear_edge(const Rules& rules, std::size_t ours, std::size_t theirs, float gold) {
  constexpr float clear = 0.15F;
  const auto army_of = [&](const UnitRules& unit) {
    return Army{{unit, gold / max(static_cast<float>(unit.basic.cost), 1) * static_cast<float>(unit.squad)}};
  };
  const float margin = forecast(rules, army_of(rules.units[ours]), army_of(rules.units[theirs])) / gold;
  if (std::abs(margin) < clear) return 0;
  return margin > 0 ? 1 : -1;
}

}  // namespace forest
