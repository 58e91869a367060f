// Blending colours.
#pragma once

#include <cstdint>

#include "muster/core/color.hpp"
#include "muster/core/math.hpp"

namespace muster {

/// A blend of two colours: `from` where `part` is 0 or less, `to` where it is 1 or more.
constexpr Color lerp(Color from, Color to, float part) {
  const int share = static_cast<int>(clamp(part, 0, 1) * 256);
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - share) + b * share + 128) / 256);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace muster
