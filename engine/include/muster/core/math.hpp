// Plane geometry for simulations. It uses only operations that IEEE 754 defines exactly.
#pragma once

#include <cmath>
#include <limits>
#include <numbers>

#include "muster/core/detail/float_rules.hpp"

namespace muster {
namespace detail {
inline constexpr float infinity = std::numeric_limits<float>::infinity();
}  // namespace detail

inline constexpr float pi = std::numbers::pi_v<float>;

/// These take values, where the standard ones take references, so that loops over them vectorise.
constexpr float min(float a, float b) { return a < b ? a : b; }
constexpr float max(float a, float b) { return a > b ? a : b; }
constexpr float clamp(float value, float low, float high) { return min(max(value, low), high); }

/// A point or a direction. On the ground of a 3D scene, `y` runs along the world's z axis.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend MUSTER_DETAIL_BY_FIELD constexpr bool operator==(Vec2, Vec2) = default;
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator*(Vec2 a, float factor) {
    return {a.x * factor, a.y * factor};
  }
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator*(float factor, Vec2 a) { return a * factor; }
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator/(Vec2 a, float divisor) {
    return {a.x / divisor, a.y / divisor};
  }
  MUSTER_DETAIL_BY_FIELD constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  MUSTER_DETAIL_BY_FIELD constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  MUSTER_DETAIL_BY_FIELD constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
};

/// Dot product, length and distance. The squared ones spare a square root.
MUSTER_DETAIL_BY_FIELD constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
MUSTER_DETAIL_BY_FIELD constexpr float length_squared(Vec2 a) { return dot(a, a); }
MUSTER_DETAIL_BY_FIELD constexpr float distance_squared(Vec2 a, Vec2 b) { return length_squared(a - b); }
MUSTER_DETAIL_BY_FIELD inline float length(Vec2 a) { return std::sqrt(length_squared(a)); }

/// `a` scaled to length 1. It must not be zero.
MUSTER_DETAIL_BY_FIELD inline Vec2 normalised(Vec2 a) { return a / length(a); }

/// `a` scaled to length 1, or zero if it is too short to have a direction.
MUSTER_DETAIL_BY_FIELD inline Vec2 direction_of(Vec2 a) {
  return length_squared(a) > 1e-30F ? normalised(a) : Vec2{};
}

/// `a` after the quarter turn that takes the x axis to the y axis.
MUSTER_DETAIL_BY_FIELD constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }

/// The lesser, the greater and a blend of two points, axis by axis.
MUSTER_DETAIL_BY_FIELD constexpr Vec2 min(Vec2 a, Vec2 b) { return {min(a.x, b.x), min(a.y, b.y)}; }
MUSTER_DETAIL_BY_FIELD constexpr Vec2 max(Vec2 a, Vec2 b) { return {max(a.x, b.x), max(a.y, b.y)}; }
MUSTER_DETAIL_BY_FIELD constexpr Vec2 lerp(Vec2 from, Vec2 to, float part) {
  return from + (to - from) * part;
}

/// An axis-aligned rectangle that includes its edges. It is empty when `low` exceeds `high` on an axis.
struct Box {
  Vec2 low;
  Vec2 high;

  static constexpr Box around(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }

  MUSTER_DETAIL_BY_FIELD constexpr Vec2 size() const { return high - low; }
  MUSTER_DETAIL_BY_FIELD constexpr Vec2 centre() const { return (low + high) / 2; }
  constexpr bool empty() const { return low.x > high.x || low.y > high.y; }
  MUSTER_DETAIL_BY_FIELD constexpr bool contains(Vec2 p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }

  /// Larger by `margin` on every side, or smaller when it is negative.
  constexpr Box grown(float margin) const {
    return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
  }

  friend constexpr bool operator==(Box, Box) = default;
};

/// The smallest box around both, the part that they share, and the point of a box that is nearest to another.
constexpr Box enclosing(Box a, Box b) { return {min(a.low, b.low), max(a.high, b.high)}; }
constexpr Box overlap(Box a, Box b) { return {max(a.low, b.low), min(a.high, b.high)}; }
MUSTER_DETAIL_BY_FIELD constexpr Vec2 clamp(Vec2 point, Box box) {
  return min(max(point, box.low), box.high);
}

}  // namespace muster
