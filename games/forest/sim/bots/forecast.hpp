// A rough, quick guess at how a fight between two waves would go, from their stats alone.
#pragma once

#include "forest/sim/units.hpp"

namespace forest {

/// A forecast takes time by the square of the types in it, so a team's lesser ones are left out.
inline constexpr std::size_t most_forecast_types = 16;

/// What a player's grid would send.
struct Lineup {
  std::vector<float> squads;  ///< Of each type.
  std::vector<std::uint32_t> levels;
};

Lineup lineup_of(const Rules& rules, const Player& player);

/// Leaves the `most_forecast_types` on which the team has spent most, and grows them to the worth of all.
void keep_main_types(const Rules& rules, std::span<Lineup> team);

/// Some units of one type.
struct UnitGroup {
  UnitRules stats;
  float count = 0;
};

using Army = std::vector<UnitGroup>;

/// Units join the army's group of their type, whose stats become the mean of its members'.
void enlist(Army& army, const UpgradeTable& upgrades, const Lineup& lineup);

/// The gold that `ours` would have left standing, less what `theirs` would.
float forecast(const Rules& rules, const Army& ours, const Army& theirs);

/// 1 if `gold` of a type clearly beats as much of another, -1 if it clearly loses, and otherwise 0. Upgrades
/// are left out.
int clear_edge(const Rules& rules, std::size_t ours, std::size_t theirs, float gold);

}  // namespace forest
