// Colours, as they appear on screen.
#pragma once

#include <cstdint>

#include "muster/core/math.hpp"

namespace muster {

/// sRGB, with an opacity that is not multiplied in.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// An opaque colour from 0xRRGGBB.
  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb)};
  }

  constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

  friend constexpr bool operator==(Color, Color) = default;
};

/// `from` where `part` is 0 or less, `to` where it is 1 or more.
constexpr Color lerp(Color from, Color to, float part) {
  const int share = static_cast<int>(clamp(part, 0, 1) * 256);
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - share) + b * share + 128) / 256);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace muster
