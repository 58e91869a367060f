#include <algorithm>

#include "muster/core/error.hpp"
#include "muster/draw/sprite_2d.hpp"

namespace muster {
namespace {

double whole_pixels(float units, float zoom) {
  return std::floor(static_cast<double>(units) * static_cast<double>(zoom) + 0.5);
}

}  // namespace

Camera2D::Camera2D(Vec2 corner, PixelSize screen, float zoom)
    : corner_(corner),
      screen_(screen),
      zoom_(zoom),
      scroll_x_(whole_pixels(corner.x, zoom)),
      scroll_y_(whole_pixels(corner.y, zoom)) {
  if (!std::isfinite(zoom) || zoom <= 0) misuse({"a Camera2D needs a zoom that is finite and above 0"});
}

Camera2D Camera2D::following(Vec2 target, Vec2 target_size, Vec2 world_size, PixelSize screen, float zoom) {
  Camera2D camera({}, screen, zoom);
  const auto follow = [&](float Vec2::*axis, double& scroll) {
    const float pixels = screen.extent().*axis;
    const float spare = world_size.*axis - pixels / zoom;
    const float lead = (pixels / zoom - target_size.*axis) / 2;
    camera.corner_.*axis = spare < 0 ? spare / 2 : clamp(target.*axis - lead, 0, spare);

    // Rounding the corner and the target each on its own would make the target jitter by a pixel.
    const double last = std::max(whole_pixels(world_size.*axis, zoom) - static_cast<double>(pixels), 0.0);
    scroll = spare < 0 ? whole_pixels(spare / 2, zoom)
                       : std::clamp(whole_pixels(target.*axis, zoom) - whole_pixels(lead, zoom), 0.0, last);
  };
  follow(&Vec2::x, camera.scroll_x_);
  follow(&Vec2::y, camera.scroll_y_);
  return camera;
}

Vec2 Camera2D::to_screen(Vec2 point) const {
  return {static_cast<float>(whole_pixels(point.x, zoom_) - scroll_x_),
          static_cast<float>(whole_pixels(point.y, zoom_) - scroll_y_)};
}

Box Camera2D::to_screen(Vec2 at, Box shape) const {
  const Box pixels = Camera2D({}, screen_, zoom_).to_screen(shape);
  return {to_screen(at) + pixels.low, to_screen(at) + pixels.high};
}

}  // namespace muster
