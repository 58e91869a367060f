// Random numbers that are a function of what they are for, so no order of execution can change them.
#pragma once

#include <cstdint>

#include "muster/core/math.hpp"

namespace muster {

/// A sequence fixed by four numbers. Put each draw in a statement of its own: compilers differ in the order
/// in which they evaluate the parts of an expression.
class Random {
 public:
  /// `subject` is who draws, such as an entity, and `stream` is what for, such as the hash of a name.
  constexpr Random(std::uint64_t seed, std::uint64_t tick, std::uint64_t subject, std::uint64_t stream)
      : state_(mix(mix(mix(mix(seed + step) + stream) + tick) + subject)) {}

  constexpr std::uint64_t bits() { return mix(state_ += step); }

  /// A whole number from 0 up to, but not including, `limit`.
  constexpr std::uint32_t below(std::uint32_t limit) {
    return static_cast<std::uint32_t>((bits() >> 32U) * limit >> 32U);
  }

  /// From 0 up to, but not including, 1.
  constexpr float fraction() {
    return static_cast<float>(static_cast<std::int32_t>(bits() >> 40U)) * 0x1p-24F;
  }

  constexpr float between(float low, float high) { return min(low + (high - low) * fraction(), high); }

  constexpr Vec2 inside(Box box) {
    const float x = between(box.low.x, box.high.x);
    const float y = between(box.low.y, box.high.y);
    return {x, y};
  }

  /// A vector of length 1, every way equally likely.
  Vec2 direction() {
    for (;;) {
      const Vec2 point = inside({{-1, -1}, {1, 1}});
      const float squared = length_squared(point);
      if (squared > 0.01F && squared <= 1) return normalised(point);
    }
  }

 private:
  // The constants of the SplitMix64 generator.
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30U) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27U) * 0x94d049bb133111eb;
    return value ^ value >> 31U;
  }

  std::uint64_t state_;
};

}  // namespace muster
