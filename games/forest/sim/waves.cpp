#include "forest/sim/waves.hpp"

#include "forest/sim/combat/crowd.hpp"
#include "forest/sim/combat/lane.hpp"
#include "forest/sim/units.hpp"
#include "forest/sim/unlocks.hpp"

namespace forest {
namespace {

/// The units of a cell fill it in ranks. A single one is at its centre.
Vec2 place_in_squad(std::uint32_t member, std::uint32_t squad, float cell_size) {
  const auto width = static_cast<std::uint32_t>(std::ceil(std::sqrt(squad)));
  const std::uint32_t rank = member / width;
  const float across = static_cast<float>(member % width) - static_cast<float>(width - 1) / 2;
  return Vec2{across, static_cast<float>(rank)} * (cell_size / static_cast<float>(width));
}

/// How much wider and deeper than its grid a wave forms up, so that the squads of its fullest cell have room.
Vec2 spread_of(const Player& player) {
  constexpr float part_of_cell = 0.45F;  // that a squad takes
  constexpr float widest = 1.5F;
  const float room = max(static_cast<float>(std::ranges::max(player.squads)) * part_of_cell, 1);
  const float across = min(room, widest);
  return {across, min(room / across, 3)};
}

void march_out(World& world, const Player& player, const UpgradeTable& upgrades, float strength) {
  const Rules& rules = world.singleton<Rules>();
  const Grid grid = world.singleton<Match>().grid;
  const Vec2 base = world.singleton<Roster>().base_points[player.team];
  const Lane* lane = world.find_singleton<Lane>();
  const bool forks = lane != nullptr && lane->ways() == 2;
  const Vec2 spread = spread_of(player);
  std::vector<std::optional<UnitRules>> stats_by_type(rules.units.size());
  for (std::size_t index = 0; index < player.cells.size(); ++index) {
    const std::uint32_t type = player.cells[index];
    if (type == empty_cell) continue;
    const std::uint32_t members = rules.units[type].squad * player.squads[index];
    if (check_room(world, members)) continue;
    if (!stats_by_type[type]) stats_by_type[type] = upgrades.upgraded(type, player.levels, strength);
    const Cell cell = grid.cell_at(index);
    const std::uint32_t way = forks ? grid.way_of(cell.column) : 0;
    const float way_offset = forks ? (static_cast<float>(way) - 0.5F) * grid.width() / 2 * spread.x : 0;
    for (std::uint32_t member = 0; member < members; ++member) {
      const Vec2 place = place_in_squad(member, members, grid.cell_size);
      const float track = (grid.track_of(cell.column) + place.x) * spread.x;
      const float behind = (static_cast<float>(cell.row) * rules.row_spacing + place.y) * spread.y;
      const Entity unit =
          spawn_unit(world, type, player.team, base + Vec2{track, -forward_of(player.team) * behind});
      set_stats(world, unit, *stats_by_type[type]);
      if (lane == nullptr) continue;
      const auto next = player.team == 0 ? 1 : static_cast<std::uint32_t>(lane->way(way).size() - 2);
      world.set(unit, Route{next, (track - way_offset) * (forks ? spread.x : 1), way});
    }
  }
}

/// Where a front is narrow, more units arrive than can fight, and they would pile up without end.
void tire_veterans(World& world, float weariness) {
  world.each([weariness](Health& health, Vitality vitality) { health.left -= vitality.full * weariness; });
}

}  // namespace

std::int64_t income_of(const Rules& rules, const Player& player) {
  std::int64_t income = rules.economy.wave_income;
  for (std::size_t index = 0; index < rules.upgrades.size(); ++index) {
    income += std::int64_t{rules.upgrades[index].income} * player.levels[index];
  }
  return income;
}

float coming_strength(const Rules& rules, const Match& match) {
  const std::int64_t calm_waves = to_ticks(rules.escalation.after) / match.wave_ticks;
  return 1 + rules.escalation.per_wave *
                 static_cast<float>(std::max<std::int64_t>(match.waves + 1 - calm_waves, 0));
}

void send_waves(World& world) {
  auto& match = world.singleton<Match>();
  if (match.over || --match.ticks_to_wave > 0) return;
  const Rules& rules = world.singleton<Rules>();
  const UpgradeTable upgrades(rules);
  if (world.find_singleton<Contested>() != nullptr) tire_veterans(world, rules.weariness);
  for (const Player& player : match.players)
    march_out(world, player, upgrades, coming_strength(rules, match));
  for (Player& player : match.players) {
    player.gold += income_of(rules, player);
    player.undo.clear();
  }
  ++match.waves;
  grant_timed_upgrades(world);
  match.ticks_to_wave = match.wave_ticks;
}

void hold_middle(World& world) {
  constexpr std::uint64_t ticks_between_looks = 30;
  auto& match = world.singleton<Match>();
  const std::uint64_t ticks = world.singleton<Clock>().tick + 1;
  if (match.over) return;
  if (ticks % ticks_between_looks == 0) {
    const float middle = world.singleton<Field>().area.centre().y;
    std::array<bool, team_count> across{};
    world.each([&](Position position, Team team, With<Unit>) {
      if ((position.at.y - middle) * forward_of(team.number) > 0) across[team.number] = true;
    });
    if (across[0] != across[1]) match.middle = across[0] ? Side::team_0 : Side::team_1;
  }

  const Economy& economy = world.singleton<Rules>().economy;
  if (ticks % static_cast<std::uint64_t>(to_ticks(economy.middle_seconds)) != 0) return;
  for (Player& player : match.players) {
    if (static_cast<Side>(player.team) == match.middle) player.gold += economy.middle_gold;
  }
}

}  // namespace forest
