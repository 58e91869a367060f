#include "forest/sim/bases.hpp"

namespace forest {
namespace {

void record(World& world) {
  auto& chronicle = world.singleton<Chronicle>();
  const Rules& rules = world.singleton<Rules>();
  chronicle.base_health.push_back({base_health_share(world, 0), base_health_share(world, 1)});
  auto& worth = chronicle.grid_worth.emplace_back();
  for (const Player& player : world.singleton<Match>().players)
    worth[player.team] += static_cast<float>(worth_of(rules, player));
}

}  // namespace

void add_bases(World& world, bool attackable) {
  for (std::uint32_t team = 0; team < team_count; ++team) {
    const Entity base = world.create(Team{team}, Health{world.singleton<Rules>().bases.health});
    world.singleton<Match>().bases[team] = base;
    if (!attackable) continue;
    world.set(base, Position{world.singleton<Roster>().base_points[team]});
    world.set(base, Cooldown{});
    world.set(base, Target{});
  }
  arm_bases(world);
  if (!attackable) return;

  constexpr std::size_t half_an_hour = std::size_t{30} * 60 * ticks_per_second / Chronicle::ticks_apart;
  world.set_singleton(Contested{});
  Chronicle& chronicle = world.set_singleton(Chronicle{});
  chronicle.base_health.reserve(half_an_hour);
  chronicle.grid_worth.reserve(half_an_hour);
}

void arm_bases(World& world) {
  constexpr float shot_speed = 22;
  const BaseRules rules = world.singleton<Rules>().bases;
  for (const Entity base : world.singleton<Match>().bases) {
    world.set(base, Health{min(world.get<Health>(base).left, rules.health)});
    if (!world.has<Position>(base)) continue;
    world.set(base, Weapon{rules.damage, rules.range, to_ticks(rules.cooldown)});
    world.set(base, Launcher{shot_speed, rules.splash});
  }
}

float base_health_share(const World& world, std::uint32_t team) {
  const float left = world.get<Health>(world.singleton<Match>().bases[team]).left;
  return clamp(left / world.singleton<Rules>().bases.health, 0, 1);
}

void wither(World& world) {
  const Rules& rules = world.singleton<Rules>();
  const auto start = static_cast<std::uint64_t>(to_ticks(rules.escalation.wither_after));
  if (world.singleton<Clock>().tick < start) return;
  const Match& match = world.singleton<Match>();
  const float loss = rules.bases.health / static_cast<float>(to_ticks(rules.escalation.wither_seconds));
  for (std::uint32_t team = 0; team < team_count; ++team) {
    const bool besieged = match.middle == static_cast<Side>(1 - team);
    world.set(match.bases[team],
              Health{world.get<Health>(match.bases[team]).left - (besieged ? 2 * loss : loss)});
  }
}

void judge(World& world) {
  auto& match = world.singleton<Match>();
  const auto fallen = [&](std::uint32_t team) { return world.get<Health>(match.bases[team]).left <= 0; };
  match.over = fallen(0) || fallen(1);
  if (match.over || world.singleton<Clock>().tick % Chronicle::ticks_apart == 0) record(world);
  if (!match.over) return;

  if (fallen(0) != fallen(1)) match.winner = fallen(1) ? Side::team_0 : Side::team_1;
  world.remove_singleton<Contested>();
  // Without their weapons they are in no index, so the fighting around them stops.
  for (const Entity base : match.bases) {
    world.set(base, Health{max(world.get<Health>(base).left, 0)});
    world.remove<Weapon>(base);
    world.remove<Position>(base);
  }
}

}  // namespace forest
