#include "forest/view/hud/wording.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include "forest/sim/unlocks.hpp"

namespace forest {
namespace {

constexpr std::array<std::string_view, trait_names.size()> trait_words{
    "melee units", "ranged units", "flyers",        "splash units",
    "healers",     "light armour", "medium armour", "heavy armour"};

std::size_t place_of_most(const std::vector<Tally>& tallies, float Tally::*figure) {
  return static_cast<std::size_t>(std::ranges::max_element(tallies, {}, figure) - tallies.begin());
}

// Up to three types that beat this one, those that the player can buy now first.
std::string answers_to(Hud& hud, std::size_t enemy, const Player& player) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const bool unlocked : {true, false}) {
    for (std::size_t type = 0; type < hud.rules.units.size() && names.size() < most_named; ++type) {
      if (is_unlocked(hud.rules, player, type) != unlocked || hud.edge(type, enemy) <= 0) continue;
      const bool has_some = std::ranges::count(player.cells, type) > 0;
      names.push_back(fmt::format("{}{}{}", has_some ? "more " : "", hud.name_of(type),
                                  unlocked ? "" : fmt::format(" (tier {})", tier_needed(hud.rules, type))));
    }
  }
  return names.empty() ? "" : fmt::format(" Gold for gold, these beat it: {}.", fmt::join(names, ", "));
}

}  // namespace

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string effect_of(const Hud& hud, const Upgrade& upgrade) {
  std::vector<std::string> effects;
  for (const auto& [stat, factor] : {std::pair{"health", upgrade.health},
                                     {"damage", upgrade.damage},
                                     {"speed", upgrade.speed},
                                     {"range", upgrade.range},
                                     {"rate of attack", 1 / upgrade.cooldown}}) {
    if (factor != 1) effects.push_back(fmt::format("{:+.0f}% {}", (factor - 1) * 100, stat));
  }
  std::vector<std::string_view> who;
  who.reserve(upgrade.traits.size() + upgrade.units.size());
  for (const Trait trait : upgrade.traits) who.push_back(trait_words[static_cast<std::size_t>(trait)]);
  for (const std::string& id : upgrade.units) who.push_back(hud.name_of(find_id(hud.rules.units, id)));
  if (!effects.empty())
    effects.back() += who.empty() ? " for all units" : fmt::format(" for {}", fmt::join(who, " and "));
  if (upgrade.income > 0) effects.push_back(fmt::format("+{} gold a wave", upgrade.income));
  return fmt::format("{}", fmt::join(effects, ", "));
}

std::string whose(const Hud& hud, std::uint32_t team) {
  return hud.own_team() == team ? "Your" : fmt::format("{}'s", team_names[team]);
}

std::string story_of_damage(Hud& hud, const WaveRecord& record, std::uint32_t victim) {
  const std::vector<Tally>& attackers = record.tallies[1 - victim];
  float all = 0;
  for (const Tally& tally : attackers) all += tally.dealt;
  if (all <= 0) return "";
  const std::size_t worst = place_of_most(attackers, &Tally::dealt);
  std::string story = fmt::format("{} {} dealt {:.0f}% of the damage.", whose(hud, 1 - victim),
                                  hud.name_of(worst), 100 * attackers[worst].dealt / all);
  if (hud.state.player && hud.own_team() == victim && worst < hud.rules.units.size())
    story += answers_to(hud, worst, hud.match.players[*hud.state.player]);
  return story;
}

std::string story_of_wave(Hud& hud, const Ledger& ledger, std::size_t record) {
  const WaveRecord& wave = ledger.waves[record];
  if (wave.broken == Side::neither) {
    const std::string damage = story_of_damage(hud, wave, hud.own_team().value_or(0));
    return damage.empty() ? "There has been no fight." : "No line broke. " + damage;
  }
  // A line that breaks just after a wave has left was beaten in the fight before.
  const bool early =
      record > 0 && 3 * (wave.broke_at - wave.began) < static_cast<std::uint64_t>(hud.match.wave_ticks);
  const auto loser = static_cast<std::uint32_t>(wave.broken);
  const std::string damage =
      story_of_damage(hud, early ? sum_of(std::span(ledger.waves).subspan(record - 1, 2)) : wave, loser);
  return fmt::format("{} line broke at {}. {}", whose(hud, loser),
                     clock_text(static_cast<double>(wave.broke_at) / ticks_per_second),
                     damage.empty() ? "Nobody stood in the way." : damage);
}

}  // namespace forest
