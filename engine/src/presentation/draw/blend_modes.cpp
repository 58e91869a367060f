// The formulas are those of the W3C's "Compositing and Blending".
#include "presentation/draw/blend_modes.hpp"

#include <algorithm>
#include <cmath>

namespace muster::detail {
namespace {

float screened(float under, float over) { return under + over - under * over; }

float hard_lit(float base, float light) {
  return light <= 0.5F ? 2 * base * light : screened(base, 2 * light - 1);
}

float soft_lit(float base, float light) {
  if (light <= 0.5F) return base - (1 - 2 * light) * base * (1 - base);
  const float bright = base <= 0.25F ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
  return base + (2 * light - 1) * (bright - base);
}

float mixed_channel(BlendMode mode, float under, float over) {
  constexpr float tiny = 1e-6F;
  switch (mode) {
    case BlendMode::normal: break;
    case BlendMode::add: return under + over;
    case BlendMode::multiply: return under * over;
    case BlendMode::screen: return screened(under, over);
    case BlendMode::overlay: return hard_lit(over, under);
    case BlendMode::darken: return std::min(under, over);
    case BlendMode::lighten: return std::max(under, over);
    case BlendMode::color_dodge: return std::min(1.F, under / std::max(1 - over, tiny));
    case BlendMode::color_burn: return 1 - std::min(1.F, (1 - under) / std::max(over, tiny));
    case BlendMode::hard_light: return hard_lit(under, over);
    case BlendMode::soft_light: return soft_lit(under, over);
    case BlendMode::difference: return std::abs(under - over);
    case BlendMode::exclusion: return under + over - 2 * under * over;
  }
  return over;
}

}  // namespace

void blend_in_mode(BlendMode mode, const Color* texels, std::span<Color> pixels) {
  const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
  for (Color& pixel : pixels) {
    const Color texel = *texels++;
    const float top = share(texel.a);
    const float bottom = share(pixel.a);
    const float alpha = mode == BlendMode::add ? std::min(top + bottom, 1.F) : screened(bottom, top);
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::lrint(value * 255)); };
    for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
      const float over = share(texel.*channel);
      const float under = bottom > 0 ? std::min(share(pixel.*channel) / bottom, 1.F) : 0;
      pixel.*channel = byte(std::min(top * (1 - bottom) * over + bottom * (1 - top) * under +
                                         top * bottom * mixed_channel(mode, under, over),
                                     alpha));
    }
    pixel.a = byte(alpha);
  }
}

}  // namespace muster::detail
