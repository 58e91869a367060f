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

/// Names an object among all the maps, and stays the same when they are edited.
using ObjectKey = std::uint64_t;

struct Treasure {
  ObjectKey key = 0;
};
MUSTER_COMPONENT(Treasure, key);

/// A shut door, a person or a way to another place. It never moves.
struct Fixture {
  Box box;
};
MUSTER_COMPONENT(Fixture, box);

/// A fixture that the player cannot walk through.
struct Solid {};
MUSTER_TAG(Solid);

/// Where the player's last command has them going.
struct Steering {
  Vec2 direction;
  std::vector<Vec2> route = {};  ///< The positions still to pass, from the last.
  bool talks = false;            ///< To whoever is near, once the route has ended.
  Vec2 was_at = {};              ///< Before this tick's step. Only a route keeps it until the next.
  std::uint32_t stuck_ticks = 0;
};
MUSTER_SINGLETON(Steering, direction, route, talks, was_at, stuck_ticks);

/// The player's entity, and how far they have got.
struct Quest {
  Entity player;
  std::vector<ObjectKey> found = {};  ///< Treasures, in the order of their finding.
  std::uint32_t left = 0;
  std::uint64_t last_find_tick = 0;
  std::vector<ObjectKey> opened = {};
  std::vector<ObjectKey> met = {};
  std::vector<ObjectKey> helped = {};
  std::uint64_t ended_tick = 0;  ///< When the person who `ends` it was helped.
  bool on_way = false;           ///< One who arrives on a way must step off it before it takes them back.
};
MUSTER_SINGLETON(Quest, player, found, left, last_find_tick, opened, met, helped, ended_tick, on_way);

inline void note_find(Quest& quest, ObjectKey treasure, std::uint64_t tick) {
  quest.found.push_back(treasure);
  quest.left -= quest.left > 0 ? 1 : 0;
  quest.last_find_tick = tick;
}

/// The player has picked up a treasure, or been given it. Objects are indices into a map's.
struct Found {
  enum class How : std::uint32_t { picked_up, given };

  std::uint32_t map = 0;
  std::uint32_t object = 0;
  How how = How::picked_up;

  bool is_gift() const { return how == How::given; }
};
MUSTER_EVENT(Found, map, object, how);

struct Opened {
  std::uint32_t map = 0;
  std::uint32_t object = 0;
};
MUSTER_EVENT(Opened, map, object);

/// A person has said the text of one of their properties.
struct Spoke {
  enum class Line : std::uint32_t { text, thanks, after };

  std::uint32_t map = 0;
  std::uint32_t object = 0;
  Line line = Line::text;
};
MUSTER_EVENT(Spoke, map, object, line);

struct Travelled {
  std::uint32_t to_map = 0;
};
MUSTER_EVENT(Travelled, to_map);

constexpr Box square_at(Vec2 corner, float side) { return {corner, corner + Vec2{side, side}}; }

}  // namespace explore
