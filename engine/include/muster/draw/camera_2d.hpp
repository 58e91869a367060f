// Cameras for flat worlds, whose top left corner is (0, 0) and whose y runs downward.
#pragma once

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

}  // namespace muster
