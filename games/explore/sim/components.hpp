// What the tile world is made of. Units are pixels, with y downward.
#pragma once

#include "muster/schedule/schedule.hpp"

namespace explore {

using namespace muster;

/// The top left corner of a square.
struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);

struct Body {
  float side = 0;
};
MUSTER_COMPONENT(Body, side);

struct Velocity {
  Vec2 direction;  ///< of any length
  float speed = 0;
};
MUSTER_COMPONENT(Velocity, direction, speed);

struct Player {};
MUSTER_TAG(Player);

/// Passes over solid tiles.
struct Flying {};
MUSTER_TAG(Flying);

/// The index of the map's object that the entity was made from.
struct Source {
  std::uint32_t object = 0;
};
MUSTER_COMPONENT(Source, object);

/// An animal that wanders within `range` of `home`, at `pace` pixels a second.
struct Creature {
  Vec2 home;
  float range = 0;
  float pace = 0;
  float shyness = 0;            ///< how near the player may come before it runs
  std::int32_t ticks_left = 0;  ///< until it next chooses to walk or to rest
};
MUSTER_COMPONENT(Creature, home, range, pace, shyness, ticks_left);

struct Treasure {
  std::uint32_t key = 0;  ///< stays the same when the map is edited
};
MUSTER_COMPONENT(Treasure, key);

/// The last `steer` command.
struct Steering {
  Vec2 direction;
};
MUSTER_SINGLETON(Steering, direction);

/// The player's entity, and their progress in finding the treasures.
struct Quest {
  Entity player;
  std::vector<std::uint32_t> found;  ///< keys of treasures
  std::uint32_t left = 0;
  std::uint64_t last_find_tick = 0;
};
MUSTER_SINGLETON(Quest, player, found, left, last_find_tick);

/// The player has picked up the treasure that was made from this object of the map.
struct Found {
  std::uint32_t object = 0;
};
MUSTER_EVENT(Found, object);

constexpr Box square_at(Vec2 corner, float side) { return {corner, corner + Vec2{side, side}}; }

}  // namespace explore
