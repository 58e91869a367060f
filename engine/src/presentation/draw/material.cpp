#include "muster/draw/material.hpp"

#include <cmath>

namespace muster {
namespace {

std::size_t texel_at(float place, TextureWrap wrap, int size) {
  if (wrap == TextureWrap::repeat) place -= std::floor(place);
  if (wrap == TextureWrap::mirror) place = std::abs(place - 2 * std::floor(place / 2 + 0.5F));
  return static_cast<std::size_t>(clamp(place * static_cast<float>(size), 0, static_cast<float>(size - 1)));
}

}  // namespace

Color MeshTexture::at(Vec2 uv) const {
  const auto [width, height] = picture.size();
  return picture.image()
      .pixels[texel_at(uv.y, sampling.down, height) * width + texel_at(uv.x, sampling.across, width)];
}

}  // namespace muster
