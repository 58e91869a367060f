#include "forest/sim/unlocks.hpp"

namespace forest {
namespace {

std::vector<std::size_t> upgrades_of_kind(const Rules& rules, UpgradeKind kind) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < rules.upgrades.size(); ++index) {
    if (rules.upgrades[index].kind == kind) found.push_back(index);
  }
  return found;
}

std::uint32_t levels_of_kind(const Rules& rules, const Player& player, UpgradeKind kind) {
  std::uint32_t levels = 0;
  for (std::size_t index = 0; index < rules.upgrades.size(); ++index)
    levels += rules.upgrades[index].kind == kind ? player.levels[index] : 0;
  return levels;
}

}  // namespace

std::uint32_t tier_of(const Rules& rules, const Player& player) {
  return 1 + levels_of_kind(rules, player, UpgradeKind::tier);
}

std::uint32_t tier_needed(const Rules& rules, std::size_t type) {
  std::uint32_t highest = 1;
  for (const Upgrade& upgrade : rules.upgrades)
    highest += upgrade.kind == UpgradeKind::tier ? upgrade.levels : 0;
  return std::min(rules.units[type].tier, highest);
}

std::optional<std::size_t> next_tier_upgrade(const Rules& rules, const Player& player) {
  for (const std::size_t index : upgrades_of_kind(rules, UpgradeKind::tier)) {
    if (player.levels[index] < rules.upgrades[index].levels) return index;
  }
  return {};
}

std::uint32_t squads_allowed(std::uint32_t tier) {
  return std::min(1U << std::min(tier - 1, 31U), most_squads);
}

std::vector<std::size_t> boon_offer(const World& world, const Player& player) {
  const Rules& rules = world.singleton<Rules>();
  const std::uint32_t taken = levels_of_kind(rules, player, UpgradeKind::boon);
  if (taken >= world.singleton<Match>().waves / rules.waves_to_boon) return {};
  std::vector<std::size_t> boons = upgrades_of_kind(rules, UpgradeKind::boon);
  Random random(world.singleton<Clock>().seed, 0, taken, static_cast<std::uint64_t>(UpgradeKind::boon));
  for (auto left = static_cast<std::uint32_t>(boons.size()); left > 1; --left)
    std::swap(boons[left - 1], boons[random.below(left)]);
  std::erase_if(boons,
                [&](std::size_t index) { return player.levels[index] >= rules.upgrades[index].levels; });
  boons.resize(std::min(boons.size(), boons_offered));
  return boons;
}

std::optional<std::size_t> season_after(const World& world, std::uint32_t waves) {
  const Rules& rules = world.singleton<Rules>();
  const std::vector<std::size_t> seasons = upgrades_of_kind(rules, UpgradeKind::season);
  if (seasons.empty() || waves < rules.waves_in_season) return {};
  Random random(world.singleton<Clock>().seed, 0, 0, static_cast<std::uint64_t>(UpgradeKind::season));
  const std::uint64_t first = random.below(static_cast<std::uint32_t>(seasons.size()));
  return seasons[(first + waves / rules.waves_in_season) % seasons.size()];
}

bool is_rebuilding_time(const World& world) {
  const std::uint32_t waves = world.singleton<Match>().waves;
  return waves % world.singleton<Rules>().waves_in_season == 0 && season_after(world, waves);
}

std::int64_t refund_of(const World& world, const Player& player, std::size_t cell) {
  const Rules& rules = world.singleton<Rules>();
  if (player.cells[cell] == empty_cell || is_rebuilding_time(world)) return worth_of(rules, player, cell);
  return rules.refund_for(player.cells[cell]) * player.squads[cell];
}

void grant_timed_upgrades(World& world) {
  const Rules& rules = world.singleton<Rules>();
  auto& match = world.singleton<Match>();
  const std::optional<std::size_t> season = season_after(world, match.waves);
  for (Player& player : match.players) {
    for (std::size_t index = 0; index < rules.upgrades.size(); ++index) {
      const Upgrade& upgrade = rules.upgrades[index];
      if (upgrade.kind == UpgradeKind::season) player.levels[index] = season == index ? 1 : 0;
      if (upgrade.kind == UpgradeKind::growth) player.levels[index] = std::min(match.waves, upgrade.levels);
    }
  }
}

}  // namespace forest
