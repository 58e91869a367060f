#include "forest/sim/ledger.hpp"

namespace forest {
namespace {

void begin_record(World& world) {
  WaveRecord& record = world.singleton<Ledger>().waves.emplace_back();
  record.wave = world.singleton<Match>().waves;
  record.began = world.singleton<Clock>().tick;
  record.tallies.fill(std::vector<Tally>(world.singleton<Rules>().units.size() + 1));
}

/// A line is broken when the enemies who are well into a team's half far outweigh all that it has in the
/// field. Those who have only just left their base do not count.
Side overrun_side(const World& world) {
  constexpr float well_in = 0.12F;
  constexpr float just_left = -0.3F;
  constexpr float outweighed = 3;
  const float lane = world.singleton<Field>().area.size().y;
  std::array<float, team_count> in_field{};
  std::array<float, team_count> invading{};
  const float middle = world.singleton<Field>().area.centre().y;
  world.each([&](Position position, Team team, Health health, With<Unit>) {
    const float progress = (position.at.y - middle) * forward_of(team.number) / lane;
    if (progress > just_left) in_field[team.number] += health.left;
    if (progress > well_in) invading[team.number] += health.left;
  });
  if (invading[1] > outweighed * in_field[0]) return Side::team_0;
  return invading[0] > outweighed * in_field[1] ? Side::team_1 : Side::neither;
}

}  // namespace

void open_ledger(World& world) {
  world.set_singleton(Ledger{});
  begin_record(world);
  for (const Entity base : world.singleton<Match>().bases) add_buffer<Wound>(world, base);
}

void keep_ledger(World& world) {
  constexpr std::uint64_t ticks_between_looks = 30;
  auto& ledger = world.singleton<Ledger>();
  const auto& match = world.singleton<Match>();
  if (ledger.waves.back().wave != match.waves) begin_record(world);
  WaveRecord& record = ledger.waves.back();
  const auto tally = [&](std::uint32_t team, std::size_t type) -> Tally& {
    return record.tallies[team][std::min(type, record.tallies[team].size() - 1)];
  };
  for (std::uint32_t team = 0; team < team_count; ++team) {
    Buffer<Wound>& wounds = buffer_of<Wound>(world, match.bases[team]);
    for (const Wound& wound : match.over ? std::span<const Wound>() : std::span<const Wound>(wounds)) {
      tally(1 - team, wound.source).dealt += wound.damage;
      tally(team, wound.victim).taken += wound.damage;
      tally(team, wound.victim).lost += wound.kills;
    }
    wounds.clear();
  }

  const std::uint64_t tick = world.singleton<Clock>().tick;
  if (match.over || tick % ticks_between_looks != 0) return;
  const Side overrun = overrun_side(world);
  if (std::exchange(ledger.overrun, overrun) == overrun || overrun == Side::neither ||
      overrun == record.broken)
    return;
  record.broken = overrun;
  record.broke_at = tick;
}

void renumber_ledger(World& world, std::span<const std::uint32_t> new_types, std::size_t types) {
  world.each([&](Projectile& shot) {
    const bool stays = shot.source < new_types.size() && new_types[shot.source] != empty_cell;
    shot.source = stays ? static_cast<std::uint16_t>(new_types[shot.source]) : no_unit;
  });
  auto* ledger = world.find_singleton<Ledger>();
  if (ledger == nullptr) return;
  for (WaveRecord& record : ledger->waves) {
    for (std::vector<Tally>& old : record.tallies) {
      std::vector<Tally> fresh(types + 1);
      fresh.back() = old.back();
      for (std::size_t type = 0; type < new_types.size(); ++type) {
        if (new_types[type] != empty_cell) fresh[new_types[type]] = old[type];
      }
      old = std::move(fresh);
    }
  }
}

WaveRecord sum_of(std::span<const WaveRecord> waves) {
  WaveRecord sum = waves.back();
  for (const WaveRecord& record : waves.first(waves.size() - 1)) {
    for (std::uint32_t team = 0; team < team_count; ++team) {
      for (std::size_t type = 0; type < record.tallies[team].size(); ++type) {
        sum.tallies[team][type].dealt += record.tallies[team][type].dealt;
        sum.tallies[team][type].taken += record.tallies[team][type].taken;
        sum.tallies[team][type].lost += record.tallies[team][type].lost;
      }
    }
  }
  return sum;
}

}  // namespace forest
