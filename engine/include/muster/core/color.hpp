// A colour as plain data, for whatever holds one without drawing it, such as a map.
#pragma once

#include <cstdint>

namespace muster {

/// A colour in sRGB, with straight (not premultiplied) alpha.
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

  /// The same colour with another opacity.
  constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

  friend constexpr bool operator==(Color, Color) = default;
};

/// How a colour is mixed with what is under it, as in CSS and in image editors.
enum class BlendMode : std::uint8_t {
  normal,
  add,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion
};

}  // namespace muster
