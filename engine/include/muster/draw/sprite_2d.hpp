// Pieces of pictures, placed in pixels, for flat games.
#pragma once

#include <span>

#include "muster/core/executor.hpp"
#include "muster/draw/image.hpp"

namespace muster {

/// A part of a picture, drawn unfiltered. Its edges move to the nearest whole pixels, so two sprites that
/// share an edge leave no seam.
struct Sprite2D {
  const Picture* picture = nullptr;  ///< must last until the sprite has been painted
  Box from_texels;                   ///< whole texels, inside the picture
  Box to_pixels;
  Color tint = Color::hex(0xffffff);
  bool transposed = false;  ///< its axes are swapped, before the next two
  bool mirrored = false;
  bool upside_down = false;
  float radians = 0;  ///< clockwise, about its middle, after all of those
  float depth = 0;    ///< for the caller to sort by; painting goes by the order of the list
};

/// The order of a pixel's bytes: RGBA or BGRA.
enum class PixelOrder { red_first, blue_first };

/// Draws the sprites into `image` on the CPU, over a gradient from `top` to `bottom`. Unless both are opaque,
/// the result has premultiplied alpha. A sprite whose position is not finite is left out.
void paint_sprites(std::span<const Sprite2D> sprites, Color top, Color bottom, Image& image,
                   Executor& executor, PixelOrder order = PixelOrder::red_first);

}  // namespace muster
