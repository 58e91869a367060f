#include "forest/sim/bots/outlook.hpp"

namespace forest {

Outlook::Outlook(const World& world, std::uint32_t player, Random& random)
    : rules_(&world.singleton<Rules>()), upgrades_(*rules_) {
  const std::vector<Player>& players = world.singleton<Match>().players;
  const Player& me = players[player];
  std::vector<Lineup> friends{lineup_of(*rules_, me)};
  std::vector<Lineup> foes;
  for (const Player& other : players) {
    if (&other != &me) (other.team == me.team ? friends : foes).push_back(lineup_of(*rules_, other));
  }
  keep_main_types(*rules_, friends);
  keep_main_types(*rules_, foes);
  mine_ = friends.front();
  for (const Lineup& ally : std::span(friends).subspan(1)) enlist(allies_, upgrades_, ally);
  for (const Lineup& foe : foes) enlist(enemies_, upgrades_, foe);
  if (enemies_.empty()) {
    const UnitRules& guess = rules_->units[random.below(static_cast<std::uint32_t>(rules_->units.size()))];
    const UnitRules& first = rules_->units.front();
    enemies_ = {{guess, static_cast<float>(guess.squad)}, {first, 4 * static_cast<float>(first.squad)}};
  }
  const float ours = forecast(*rules_, army_with(mine_), {}) + static_cast<float>(me.gold);
  const float growth = clamp(1.25F * ours / max(forecast(*rules_, enemies_, {}), 1), 0.25F, 8);
  matched_enemies_ = enemies_;
  for (UnitGroup& group : matched_enemies_) group.count *= growth;
  now_ = judge(mine_);
}

Army Outlook::army_with(const Lineup& mine) const {
  Army army = allies_;
  enlist(army, upgrades_, mine);
  return army;
}

// Against the enemy's wave as it is, and as it would be if it were a little dearer than ours: a fight that is
// won or lost by far says little about which purchase helps most.
float Outlook::judge(const Lineup& mine) const {
  const Army ours = army_with(mine);
  return (forecast(*rules_, ours, enemies_) + forecast(*rules_, ours, matched_enemies_)) / 2;
}

float Outlook::gain_from_swap(std::size_t sold, float squads_sold, std::size_t bought,
                              float squads_bought) const {
  Lineup after = mine_;
  after.squads[sold] -= squads_sold;
  after.squads[bought] += squads_bought;
  return judge(after) - now_;
}

float Outlook::gain_from_upgrade(std::size_t upgrade) const {
  Lineup after = mine_;
  ++after.levels[upgrade];
  return judge(after) - now_;
}

}  // namespace forest
