// What opens up as a match goes on: tiers, boons, seasons and growth. Each is a kind of Upgrade.
#pragma once

#include "forest/sim/state.hpp"

namespace forest {

inline constexpr std::uint32_t most_squads = 64;
inline constexpr std::size_t boons_offered = 3;

/// From 1. Each level of a `tier` upgrade adds one.
std::uint32_t tier_of(const Rules& rules, const Player& player);

/// The tier from which a type is sold.
std::uint32_t tier_needed(const Rules& rules, std::size_t type);

inline bool is_unlocked(const Rules& rules, const Player& player, std::size_t type) {
  return tier_of(rules, player) >= tier_needed(rules, type);
}

/// The upgrade that leads to the player's next tier, if there is one.
std::optional<std::size_t> next_tier_upgrade(const Rules& rules, const Player& player);

/// The squads that a cell holds. Each tier doubles it.
std::uint32_t squads_allowed(std::uint32_t tier);

/// The upgrades of which the player may now take one for free. A choice waits until it is made, and all
/// players are offered theirs in the same order.
std::vector<std::size_t> boon_offer(const World& world, const Player& player);

/// The upgrade that everyone has for the wave that follows this many.
std::optional<std::size_t> season_after(const World& world, std::uint32_t waves);

/// Whether the coming wave is the first of a season. Selling then refunds everything.
bool is_rebuilding_time(const World& world);

/// What selling that cell would bring now.
std::int64_t refund_of(const World& world, const Player& player, std::size_t cell);

/// Gives every player the levels of season and growth for the coming wave.
void grant_timed_upgrades(World& world);

}  // namespace forest
