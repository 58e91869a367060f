// Flat games, whose top left corner is (0, 0) and whose y runs downward: their cameras, and sprites placed in
// pixels.
#pragma once

#include <span>

#include "muster/core/executor.hpp"
#include "muster/draw/image.hpp"
#include "muster/input/input.hpp"

namespace muster {

/// A scrolling, zooming view of a flat world. It scrolls by whole pixels of the screen, so nothing shimmers
/// and no seam opens at any zoom.
class Camera2D {
 public:
  /// `zoom` is the screen's pixels in a unit of the world.
  Camera2D(Vec2 corner, PixelSize screen, float zoom = 1);

  /// Keeps `target` in the middle, except that it stops at the edges of the world. On an axis where the world
  /// is smaller than the screen, it centres the world.
  static Camera2D following(Vec2 target, Vec2 target_size, Vec2 world_size, PixelSize screen, float zoom = 1);

  /// The top left corner of what it shows, not rounded.
  Vec2 corner() const { return corner_; }

  /// The part of the world that it shows.
  Box view() const { return {corner_, corner_ + screen_.extent() / zoom_}; }

  /// The screen's pixels in a unit of the world.
  float zoom() const { return zoom_; }

  /// From the world to the screen, rounded to whole pixels.
  Vec2 to_screen(Vec2 point) const;
  Box to_screen(Box box) const { return {to_screen(box.low), to_screen(box.high)}; }

  /// For a moving sprite: `shape`, relative to `at`, gets the same size in pixels wherever it is.
  Box to_screen(Vec2 at, Box shape) const;

 private:
  Vec2 corner_;
  PixelSize screen_;
  float zoom_;
  double scroll_x_;
  double scroll_y_;
};

/// The scale and offset that place a flat field of a fixed size in a window of any size.
struct Fit {
  float scale = 1;  ///< Pixels in a unit of the field.
  Vec2 corner;      ///< The pixel of the field's (0, 0).

  /// All of `field`, as large as it can be, in the middle of the window.
  static constexpr Fit of(Box field, PixelSize window) {
    const float scale = min(window.extent().x / field.size().x, window.extent().y / field.size().y);
    return {scale, (window.extent() - field.size() * scale) / 2 - field.low * scale};
  }

  /// From the field's units to the window's pixels, and back.
  constexpr Vec2 to_pixels(Vec2 at) const { return corner + at * scale; }
  constexpr Vec2 to_field(Vec2 pixel) const { return (pixel - corner) / scale; }
};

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
  BlendMode blend = BlendMode::normal;
};

/// The order of a pixel's bytes: RGBA or BGRA.
enum class PixelOrder { red_first, blue_first };

/// Draws the sprites into `image` on the CPU, over a gradient from `top` to `bottom`. Unless both are opaque,
/// the result has premultiplied alpha. A sprite whose position is not finite is left out.
void paint_sprites(std::span<const Sprite2D> sprites, Color top, Color bottom, Image& image,
                   Executor& executor, PixelOrder order = PixelOrder::red_first);

}  // namespace muster
