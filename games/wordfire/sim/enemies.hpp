// Spawning enemies, and the space that they take on the field.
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

/// What an enemy is made of, before it has a position and a speed.
struct EnemyBlueprint {
  Kind kind = Kind::plain;
  std::vector<Layer> layers = {};
  std::uint32_t armour = 0;
  Layer shards = {};

  /// How many letters must be typed to destroy it.
  std::uint32_t letters(const Deck& deck) const;

  /// For Enemy::room. The simulation knows no font, so it allows each letter a generous width.
  Box room(const Deck& deck) const;
};

void launch(World& world, const EnemyBlueprint& blueprint, Vec2 at, float speed);

/// Spawns a dead splitter's shards side by side, within its room. Other enemies leave nothing.
void spawn_shards(World& world, Entity enemy);

}  // namespace wordfire
