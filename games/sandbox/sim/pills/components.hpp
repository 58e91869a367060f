// What a pill is made of: a Position, a Speed and these.
#pragma once

#include "battle/sim/field.hpp"

namespace sandbox {

using namespace battle;
MUSTER_SAVED_NAMESPACE("happy_forest");

struct Pill {};
MUSTER_TAG(Pill);

struct Heading {
  Vec2 direction;
};
MUSTER_COMPONENT(Heading, direction);

enum class CollisionRule : std::uint32_t { mirror, approaching };

struct PillRules {
  Box bounds;
  float radius = 0;
  CollisionRule collision_rule = CollisionRule::mirror;
  Entity prefab;
};
MUSTER_SINGLETON(PillRules, bounds, radius, collision_rule, prefab);

/// Exists while pills collide with each other.
struct Collisions {};
MUSTER_SINGLETON(Collisions);

/// A squared length under this counts as zero.
inline constexpr float negligible = 0.0001F;

}  // namespace sandbox
