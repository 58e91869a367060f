// What a change to one player's grid would do to the coming wave, by the forecast.
#pragma once

#include "forest/sim/bots/forecast.hpp"

namespace forest {

/// It reads only what any player can see. Gains are in gold left standing.
class Outlook {
 public:
  /// Against empty grids it guesses at an enemy, by `random`. The world must outlive it.
  Outlook(const World& world, std::uint32_t player, Random& random);

  /// Whether the player has that type, and it is among those that a forecast keeps.
  bool counts(std::size_t type) const { return mine_.squads[type] > 0; }

  float gain_from_squads(std::size_t type, float squads) const {
    return gain_from_swap(type, 0, type, squads);
  }
  float gain_from_swap(std::size_t sold, float squads_sold, std::size_t bought, float squads_bought) const;
  float gain_from_upgrade(std::size_t upgrade) const;

 private:
  Army army_with(const Lineup& mine) const;
  float judge(const Lineup& mine) const;

  const Rules* rules_;
  UpgradeTable upgrades_;
  Lineup mine_;
  Army allies_;
  Army enemies_;
  Army matched_enemies_;
  float now_ = 0;
};

}  // namespace forest
