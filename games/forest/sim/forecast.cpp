#include "forest/sim/forecast.hpp"

#include <numeric>

namespace forest {
namespace {

constexpr float step_seconds = 0.5F;
constexpr int most_steps = 70;
constexpr float closing_per_step = 1.8F;
constexpr float short_range = 3;
constexpr float front_width = 11;  // how many units with a short range can fight at once

/// What one attack takes from a group, after armour and wasted damage.
struct Blow {
  float to_target;
  float to_bystander;
  float most_bystanders;
};

/// A group during the fight.
struct Fighters {
  const UnitRules* stats;
  float exposure;
  float health = 0;  // of all together
  float living = 0;
  float harm = 0;
  std::vector<Blow> blows = {};  // against each of the enemy's groups

  void set_health(float left) {
    health = left;
    living = health <= 0 ? 0 : health / stats->basic.health + 0.4F;
  }
};

Blow blow_of(const Rules& rules, const UnitRules& attacker, const UnitRules& victim) {
  const float damage = attacker.basic.damage * rules.armour(victim.armour).share_of(attacker.damage_type) *
                       (victim.layer == Level::air ? attacker.against_air : 1);
  const float spacing = max(victim.radius, 0.4F) * 2;
  return {damage * victim.basic.health / (victim.basic.health + damage * 0.7F),
          min(damage / 2, victim.basic.health),
          attacker.splash * attacker.splash * 1.3F / (spacing * spacing)};
}

std::vector<Fighters> line_up(const Rules& rules, const Army& army, const Army& enemies) {
  std::vector<Fighters> side;
  side.reserve(army.size());
  for (const UnitGroup& group : army) {
    // Whoever must come closest is shot at first.
    const float range = clamp(group.stats.basic.range, 1.5F, 100);
    Fighters& one = side.emplace_back(Fighters{&group.stats, 1 / (range * range)});
    one.set_health(group.count * group.stats.basic.health);
    one.blows.reserve(enemies.size());
    for (const UnitGroup& enemy : enemies) one.blows.push_back(blow_of(rules, group.stats, enemy.stats));
  }
  return side;
}

void attack(const std::vector<Fighters>& attackers, std::vector<Fighters>& victims, float gap) {
  float at_the_front = 0;
  for (const Fighters& one : attackers)
    at_the_front += one.stats->basic.range < short_range ? one.living * one.stats->radius * 1.6F : 0;
  std::array<float, 3> weights_by_reach{};
  for (const Fighters& victim : victims) {
    for (const Reaches reach :
         {Reaches::both, victim.stats->layer == Level::air ? Reaches::air : Reaches::ground})
      weights_by_reach[static_cast<std::size_t>(reach)] += victim.living * victim.exposure;
  }
  for (const Fighters& one : attackers) {
    const UnitType& basic = one.stats->basic;
    const float weights = weights_by_reach[static_cast<std::size_t>(one.stats->hits)];
    if (one.health <= 0 || basic.range < gap || weights == 0) continue;
    const float crowding = basic.range < short_range ? front_width / max(at_the_front, front_width) : 1;
    const float attacks =
        one.living * crowding * step_seconds / max(static_cast<float>(basic.cooldown), tick_seconds);
    for (std::size_t number = 0; number < victims.size(); ++number) {
      Fighters& victim = victims[number];
      if (!one.stats->can_hit(victim.stats->layer)) continue;
      const Blow& blow = one.blows[number];
      victim.harm += attacks * (victim.living * victim.exposure) / weights *
                     (blow.to_target + blow.to_bystander * min(blow.most_bystanders, victim.living / 2));
    }
  }
}

/// Returns whether anyone was harmed.
bool take_harm(std::vector<Fighters>& side) {
  float healing = 0;
  float harm = 0;
  float curable = 0;
  for (const Fighters& one : side) {
    healing += one.living * one.stats->heal * step_seconds;
    harm += one.harm;
    curable += one.stats->heal > 0 ? 0 : one.harm;
  }
  if (harm == 0) return false;
  const float unhealed = 1 - min(healing * 0.7F / max(curable, 1), 0.6F);
  for (Fighters& one : side)
    one.set_health(max(one.health - std::exchange(one.harm, 0) * (one.stats->heal > 0 ? 1 : unhealed), 0));
  return true;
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
  for (const std::uint32_t type : player.cells) {
    if (type != empty_cell) ++lineup.cells[type];
  }
  return lineup;
}

void keep_main_types(const Rules& rules, std::span<Lineup> team) {
  std::vector<std::pair<float, std::size_t>> spent;  // on each type that the team has
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    float cells = 0;
    for (const Lineup& lineup : team) cells += lineup.cells[type];
    if (cells > 0) spent.emplace_back(cells * max(static_cast<float>(rules.units[type].basic.cost), 1), type);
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
      lineup.cells[spent[place].second] *= place < most_forecast_types ? growth : 0;
  }
}

void enlist(Army& army, const UpgradeTable& upgrades, const Lineup& lineup) {
  const Rules& rules = upgrades.rules();
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    if (lineup.cells[type] <= 0) continue;
    const UnitRules& unit = rules.units[type];
    const UnitGroup recruits{upgrades.upgraded(type, lineup.levels),
                             lineup.cells[type] * static_cast<float>(unit.squad)};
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
  float gap = 13;
  for (int step = 0; step < most_steps; ++step) {
    attack(us, them, gap);
    attack(them, us, gap);
    const bool we_are_harmed = take_harm(us);
    if (!take_harm(them) && !we_are_harmed && gap == 0) break;
    gap = max(gap - closing_per_step, 0);
  }
  return worth_of(us) - worth_of(them);
}

}  // namespace forest
