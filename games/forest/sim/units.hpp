// From a type's rules to the components of its units.
#pragma once

#include <bitset>

#include "forest/sim/state.hpp"

namespace forest {

/// Makes the Roster from the world's Rules, with only the components that each type needs.
void add_prefabs(World& world);

/// Which upgrades are for which types, so that ids are compared once. The rules must outlive it.
class UpgradeTable {
 public:
  explicit UpgradeTable(const Rules& rules);

  const Rules& rules() const { return *rules_; }
  bool is_for(std::size_t upgrade, std::size_t type) const { return types_[upgrade][type]; }

  /// A type's stats as they are for a player with these levels of upgrades. `strength` multiplies health and
  /// damage.
  UnitRules upgraded(std::size_t type, std::span<const std::uint32_t> levels, float strength = 1) const;

 private:
  const Rules* rules_;
  std::vector<std::bitset<longest_list>> types_;  // by upgrade
};

/// Gives a new unit these stats.
void set_stats(World& world, Entity unit, const UnitRules& stats);

}  // namespace forest
