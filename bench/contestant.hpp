// What the benchmark times, and the plain data by which a peer starts from Muster's state and is checked
// against it.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "muster/core/math.hpp"

namespace bench {

using muster::Box;
using muster::Vec2;

class Contestant {
 public:
  virtual ~Contestant() = default;
  virtual void tick() = 0;

  /// The sum of `fingerprint` over all pills (position, direction) and units (position, health).
  virtual std::uint64_t outcome() const = 0;
};

inline std::uint64_t fingerprint(std::initializer_list<float> values) {
  std::uint64_t mixed = 0;
  for (const float value : values)
    mixed = std::rotl((mixed ^ std::bit_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15, 29);
  return mixed;
}

/// Entities are listed by ascending index.
struct Start {
  struct Pill {
    Vec2 at;
    Vec2 direction;
    float speed;
  };
  struct Unit {
    Vec2 at;
    Vec2 goal;
    std::uint32_t team;
    float speed;
    float health;
    float damage;
    float range;
    std::int32_t cooldown;
  };

  Box bounds;
  float radius = 0;
  bool collisions = false;
  std::vector<Pill> pills;
  std::vector<Unit> units;
  std::vector<std::uint32_t> unit_order = {};  ///< The order in which to store them, if not as listed.
};

}  // namespace bench
