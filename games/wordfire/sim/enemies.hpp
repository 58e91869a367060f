// Making enemies, and the room that they take.
#pragma once

#include "wordfire/sim/deck.hpp"

namespace wordfire {

inline constexpr float label_height = 26;

/// From an enemy's position to the edge of its hull. Its label sits on top of that.
constexpr float hull_radius(Kind kind) {
  switch (kind) {
    case Kind::boss: return 44;
    case Kind::fast:
    case Kind::shard: return 14;
    case Kind::plain: return 17;
    default: return 21;
  }
}

/// An enemy before it has a place and a speed.
struct Blueprint {
  Kind kind = Kind::plain;
  std::vector<Layer> layers = {};
  std::uint32_t armour = 0;
  Layer shards = {};

  /// How many letters it takes to be rid of it.
  std::uint32_t letters(const Deck& deck) const;

  /// For Enemy::room. The simulation knows no font, so it allows each letter a generous width.
  Box room(const Deck& deck) const;
};

void launch(World& world, const Blueprint& blueprint, Vec2 at, float speed);

/// Puts a splitter's shards side by side in its room. Other enemies leave nothing.
void release_brood(World& world, Entity enemy);

}  // namespace wordfire
