// Places on the plane that follow a hierarchy.
#pragma once

#include "muster/core/rotation.hpp"
#include "muster/schedule/parameters.hpp"

namespace muster {

/// Scales, then turns, then moves. As a component, it is relative to the entity's parent.
struct Transform {
  Vec2 at = {};
  Rotation rotation = {};
  float scale = 1;

  /// The scale must not be zero.
  constexpr Transform inverse() const {
    return {rotation.inverse() * -at / scale, rotation.inverse(), 1 / scale};
  }

  friend constexpr bool operator==(const Transform&, const Transform&) = default;
  friend constexpr Vec2 operator*(const Transform& outer, Vec2 point) {
    return outer.at + outer.rotation * (point * outer.scale);
  }
  friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer * inner.at, outer.rotation * inner.rotation, outer.scale * inner.scale};
  }
};
MUSTER_COMPONENT(Transform, at, rotation, scale);

/// Where an entity was in the world when `propagate_transforms` last ran.
struct WorldTransform {
  Transform value = {};
};
MUSTER_COMPONENT(WorldTransform, value);

/// A system, to add after those that move things. Each entity with both components gets its parent's
/// WorldTransform times its own Transform, or just its own if it has no parent with a WorldTransform.
void propagate_transforms(World& world, Workers workers);

}  // namespace muster
