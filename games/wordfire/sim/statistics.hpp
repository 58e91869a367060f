// How fast and how well the player types.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "wordfire/sim/components.hpp"

namespace wordfire {

/// How often a letter was typed when it was due, and how often something else was.
struct KeyRecord {
  std::string letter;
  std::uint32_t hits = 0;
  std::uint32_t slips = 0;

  /// The share of slips, pulled toward 0 while there are few tries.
  float weakness() const;
};
MUSTER_FIELDS(KeyRecord, letter, hits, slips);

/// Up to five seconds of the time with an enemy on screen: one point of the chart.
struct Stretch {
  static constexpr std::uint32_t full_ticks = 5 * ticks_per_second;

  std::uint32_t ticks = 0;
  std::uint32_t characters = 0;  ///< Of words that fired, with the Space or Enter after each.
  std::uint32_t good_keys = 0;
  std::uint32_t slips = 0;

  float words_a_minute() const;

  /// From 0 to 1. It is 1 before the first key.
  float accuracy() const;

  Stretch& operator+=(const Stretch& other);
};
MUSTER_FIELDS(Stretch, ticks, characters, good_keys, slips);

struct Statistics {
  std::vector<Stretch> stretches{Stretch{}};
  std::vector<KeyRecord> keys;  ///< Sorted by letter.
  std::uint32_t best_streak = 0;

  // Exponentially decaying sums over the time with a word to type. They start as three seconds at 30 words a
  // minute.
  float recent_letters = 7.5F;
  float recent_seconds = 3;

  Stretch& now() { return stretches.back(); }
  Stretch total() const;

  /// The recent speed that difficulty follows, in letters a second.
  float pace() const;

  KeyRecord& key(const std::string& letter);
  float weakness(const std::string& letter) const;

  /// Up to `most` keys that slipped, the weakest first.
  std::vector<KeyRecord> weakest_keys(std::size_t most) const;
};
MUSTER_SINGLETON(Statistics, stretches, keys, best_streak, recent_letters, recent_seconds);

/// Counts this tick toward the player's speed, if an enemy is on screen.
void keep_time(Write<Statistics> statistics, Query<const Words&> enemies);

}  // namespace wordfire
