// Pieces of pictures, placed in pixels, for flat games.
#pragma once

#include <span>

#include "muster/core/executor.hpp"
#include "muster/draw/image.hpp"

namespace muster {

/// It shows the nearest texels. Its edges move to the nearest whole pixels, so two that share one leave no
/// seam.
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

enum class PixelOrder { red_first, blue_first };

/// Replaces `image`'s pixels with the sprites over a gradient from `top` to `bottom`, using the processor.
/// Unless both are opaque, the result has its opacity multiplied in. What is not finite is left out.
void paint_sprites(std::span<const Sprite2D> sprites, Color top, Color bottom, Image& image,
                   Executor& executor, PixelOrder order = PixelOrder::red_first);

}  // namespace muster
