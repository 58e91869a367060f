// Turning on the plane, with the same bits on every machine.
#pragma once

#include "muster/core/reflect.hpp"

namespace muster {

/// An angle, kept as its cosine and sine. A positive one turns the x axis towards the y axis.
struct Rotation {
  float cosine = 1;
  float sine = 0;

  /// Within 1e-6 of the true values, for angles of up to a million radians. The angle must be finite.
  static Rotation from_radians(float angle) {
    return from_quarters(static_cast<double>(angle) * (2 / std::numbers::pi));
  }

  /// Exact for multiples of 90.
  static Rotation from_degrees(float angle) { return from_quarters(static_cast<double>(angle) / 90); }

  /// The one that turns the x axis to `direction`, or none if that is zero.
  static Rotation towards(Vec2 direction) {
    const float size = length(direction);
    return size > 0 ? Rotation{direction.x / size, direction.y / size} : Rotation{};
  }

  /// The direction that the x axis points in after this turn.
  MUSTER_DETAIL_BY_FIELD constexpr Vec2 direction() const { return {cosine, sine}; }
  MUSTER_DETAIL_BY_FIELD constexpr Rotation inverse() const { return {cosine, -sine}; }

  friend constexpr bool operator==(Rotation, Rotation) = default;
  friend MUSTER_DETAIL_BY_FIELD constexpr Vec2 operator*(Rotation turn, Vec2 a) {
    return {turn.cosine * a.x - turn.sine * a.y, turn.sine * a.x + turn.cosine * a.y};
  }

  /// Both turns, one after the other. A step of Newton's method keeps the length at 1, however often this is
  /// repeated.
  friend MUSTER_DETAIL_BY_FIELD constexpr Rotation operator*(Rotation a, Rotation b) {
    const Vec2 both = a * b.direction();
    const float correction = (3 - length_squared(both)) / 2;
    return {both.x * correction, both.y * correction};
  }

  constexpr Rotation& operator*=(Rotation other) { return *this = *this * other; }

 private:
  // Taylor's series, over the eighth of a turn on either side of the nearest axis.
  static Rotation from_quarters(double quarters) {
    const double axis = std::floor(quarters + 0.5);
    const double x = (quarters - axis) * (std::numbers::pi / 2);
    const double xx = x * x;
    const auto along =
        static_cast<float>(1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56 * (1 - xx / 90)))));
    const auto across = static_cast<float>(x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72)))));
    const double quadrant = axis - 4 * std::floor(axis / 4);
    if (quadrant == 1) return {-across, along};
    if (quadrant == 2) return {-along, -across};
    if (quadrant == 3) return {across, -along};
    return {along, across};
  }
};
MUSTER_FIELDS(Rotation, cosine, sine);

}  // namespace muster
