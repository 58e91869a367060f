// One type of each kind that a world stores.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster::samples {

struct Count {
  std::uint32_t value = 0;
  bool operator==(const Count&) const = default;
};
MUSTER_COMPONENT(Count, value);

/// Has columns of 8, 4, 3 and 1 bytes.
struct Mixed {
  std::uint64_t wide = 0;
  Vec2 at;
  std::array<char, 3> code{};
  bool flag = false;
  float last = 0;
  bool operator==(const Mixed&) const = default;
};
MUSTER_COMPONENT(Mixed, wide, at, code, flag, last);

struct Packed {
  std::uint32_t first = 0;
  std::array<Vec2, 2> ends;
  bool operator==(const Packed&) const = default;
};
MUSTER_PACKED_COMPONENT(Packed, first, ends);

struct Marked {
  bool operator==(const Marked&) const = default;
};
MUSTER_TAG(Marked);

struct Heat {
  std::uint32_t degrees = 0;
  bool operator==(const Heat&) const = default;
};
MUSTER_SWITCHABLE_COMPONENT(Heat, degrees);

struct Awake {
  bool operator==(const Awake&) const = default;
};
MUSTER_SWITCHABLE_TAG(Awake);

struct Score {
  std::uint64_t points = 0;
};
MUSTER_SINGLETON(Score, points);

struct Cache {
  std::vector<Entity> entities;
};
MUSTER_DERIVED(Cache);

/// Makes entities whose Count is their place among those made.
template <class... T>
std::vector<Entity> create_counted(World& world, std::uint32_t count, const T&... others) {
  std::vector<Entity> made;
  made.reserve(count);
  for (std::uint32_t number = 0; number < count; ++number)
    made.push_back(world.create(Count{number}, others...));
  return made;
}

}  // namespace muster::samples
