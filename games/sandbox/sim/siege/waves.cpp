#include "sandbox/sim/siege/waves.hpp"

#include "battle/sim/roster.hpp"

namespace sandbox {
namespace {

struct WavePlan {
  std::uint32_t size;
  std::uint32_t edges;
  std::uint32_t runners;  // this and the next in a thousand
  std::uint32_t brutes;
};

constexpr std::array<WavePlan, wave_count> wave_plans{{{400, 0b0001, 0, 0},
                                                       {1000, 0b0010, 0, 0},
                                                       {2200, 0b1000, 200, 0},
                                                       {4500, 0b0101, 100, 2},
                                                       {8000, 0b0110, 100, 3},
                                                       {14'000, 0b1001, 400, 2},
                                                       {22'000, 0b1110, 100, 4},
                                                       {30'000, 0b0111, 150, 3},
                                                       {42'000, 0b1101, 150, 3},
                                                       {110'000, 0b1111, 100, 2}}};

// By level, in percent.
constexpr std::array<std::uint32_t, 3> horde_shares{92, 100, 115};
constexpr std::array<std::int64_t, 3> income_shares{140, 115, 105};
constexpr std::array<float, 3> strength_shares{45, 75, 100};

constexpr std::int32_t ticks_between_waves = to_ticks(60);

std::int64_t scaled_gold(std::int64_t gold, SiegeLevel level) {
  return gold * income_shares[static_cast<std::size_t>(level)] / 100;
}

/// What is paid in every second. It grows with each wave.
std::int64_t income(const Siege& siege) {
  return scaled_gold(5 + 2 * std::int64_t{siege.waves}, siege.level);
}

/// Somewhere along one of the wave's edges. A small wave keeps to the middle of it.
Vec2 entry_point(const WavePlan& plan, Random& random) {
  std::uint32_t edge = random.below(edge_names.size());
  while ((plan.edges >> edge & 1U) == 0) edge = random.below(edge_names.size());
  constexpr float half = siege_map_side / 2.0F;
  const float spread = min(std::sqrt(static_cast<float>(plan.size)) * 1.2F, half - 1);
  const float along = random.between(-spread, spread);
  const float out = half - random.between(1, 14);
  return keep_point + std::array<Vec2, 4>{{{along, -out}, {out, along}, {along, out}, {-out, along}}}[edge];
}

}  // namespace

std::uint32_t wave_size(std::uint32_t wave, SiegeLevel level) {
  return wave_plans.at(wave).size * horde_shares[static_cast<std::size_t>(level)] / 100;
}
std::uint32_t wave_edges(std::uint32_t wave) { return wave_plans.at(wave).edges; }
std::int64_t starting_gold(SiegeLevel level) { return scaled_gold(600, level); }

float horde_strength(SiegeLevel level) { return strength_shares[static_cast<std::size_t>(level)] / 100; }

Refusal call_wave(World& world) {
  auto& siege = world.singleton<Siege>();
  if (siege.waves == wave_count) return "that was the last wave";
  if (siege.yet_to_enter > 0) return "the last wave is still coming in";
  siege.gold += std::exchange(siege.ticks_to_wave, 0) / ticks_per_second * income(siege);
  return {};
}

void send_horde(World& world, Random random) {
  auto& siege = world.singleton<Siege>();
  if (siege.is_over()) return;
  siege.ticks_to_wave = std::max(siege.ticks_to_wave - 1, 0);
  if (siege.ticks_to_wave == 0 && siege.yet_to_enter == 0 && siege.waves < wave_count) {
    siege.yet_to_enter = wave_size(siege.waves++, siege.level);
    siege.ticks_to_wave = ticks_between_waves;
  }
  if (siege.yet_to_enter == 0) return;

  // No faster than they can walk away from the edge.
  const WavePlan& plan = wave_plans[siege.waves - 1];
  const auto rate =
      static_cast<std::uint32_t>(std::sqrt(static_cast<float>(plan.size * std::popcount(plan.edges))) / 8) +
      1;
  for (std::uint32_t count = std::min(rate, siege.yet_to_enter); count > 0 && !check_room(world, 1);
       --count) {
    const std::uint32_t dice = random.below(1000);
    const SiegeUnit role = dice < plan.brutes                  ? SiegeUnit::brute
                           : dice < plan.brutes + plan.runners ? SiegeUnit::runner
                                                               : SiegeUnit::swarmer;
    spawn_unit(world, siege.unit_types[static_cast<std::size_t>(role)], horde, entry_point(plan, random));
    --siege.yet_to_enter;
    ++siege.entered;
  }
}

void keep_accounts(World& world, Workers workers, Tick tick) {
  auto& siege = world.singleton<Siege>();
  if (siege.is_over()) return;
  if (tick % ticks_per_second == 0) siege.gold += income(siege);
  siege.attacking = Query<Team>(world).sum(workers, [](Team team) { return team.number == horde ? 1U : 0U; });
  if (!world.alive(world.singleton<Fort>().keep)) {
    siege.winner = horde;
  } else if (tick >= dawn_tick ||
             (siege.waves == wave_count && siege.yet_to_enter == 0 && siege.attacking == 0)) {
    siege.winner = defenders;
  }
}

}  // namespace sandbox
