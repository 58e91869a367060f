// Takes off-screen pictures of a draw list, and measures them.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "muster/render/renderer.hpp"

namespace support {

inline constexpr muster::Color black = muster::Color::hex(0x000000);
inline constexpr muster::Color white = muster::Color::hex(0xffffff);
inline constexpr muster::Color grey = muster::Color::hex(0x808080);
inline constexpr muster::Color red = muster::Color::hex(0xff0000);
inline constexpr muster::Color green = muster::Color::hex(0x00ff00);
inline constexpr muster::Color blue = muster::Color::hex(0x0000ff);

inline bool reddish(muster::Color c) { return c.r > c.g + 30 && c.r > c.b + 30; }
inline bool bluish(muster::Color c) { return c.b > c.g + 30 && c.b > c.r + 30; }
inline bool not_black(muster::Color c) { return c != black; }

/// Whether it is the grey ground, in shadow.
inline bool shaded(muster::Color c) { return c.r == c.g && c.g == c.b && c.r > 70 && c.r < 100; }

inline muster::Model pill() {
  return muster::Model::with_levels([](int sides) { return muster::capsule_mesh(0.5F, 1, sides); });
}

/// The pixels of one kind in a picture.
struct Patch {
  int count = 0;
  muster::Box bounds{{1e9F, 1e9F}, {-1e9F, -1e9F}};
};

/// Starts with a black sky and nothing else.
struct Studio {
  explicit Studio(muster::Detail detail = muster::Detail::low, muster::PixelSize size = {320, 200})
      : window({.size = size, .visible = false}), renderer(window, detail) {
    list.sky = {black, black};
  }

  /// Lays grey ground, and looks at its middle.
  void look_from(float distance) {
    list.camera.distance = distance;
    list.ground.area = muster::Box{}.grown(distance * 10);
    list.ground.color = grey;
  }

  void stand(const muster::Model& model, muster::Vec2 at, muster::Color color) {
    list.add_crowd(model, 1)[0] = {.at = at, .color = color};
  }

  muster::FrameStats shoot() {
    const muster::FrameStats stats = renderer.draw(list, executor);
    image = renderer.read_image();
    return stats;
  }

  muster::Vec2 pixel_of(glm::vec3 point) const { return list.camera.project(point, window.size()).value(); }

  muster::Color seen_at(glm::vec3 point) const {
    return image.at(static_cast<int>(pixel_of(point).x), static_cast<int>(pixel_of(point).y));
  }

  Patch find(bool (*wanted)(muster::Color)) const {
    Patch patch;
    for (int y = 0; y < image.size.height; ++y) {
      for (int x = 0; x < image.size.width; ++x) {
        if (!wanted(image.at(x, y))) continue;
        const muster::Vec2 low{static_cast<float>(x), static_cast<float>(y)};
        patch = {patch.count + 1, enclosing(patch.bounds, {low, low + muster::Vec2{1, 1}})};
      }
    }
    return patch;
  }

  /// The area in pixels of what was drawn in white on black.
  float ink() const {
    int sum = 0;
    for (const muster::Color pixel : image.pixels) sum += pixel.g;
    return static_cast<float>(sum) / 255;
  }

  muster::Window window;
  muster::Renderer renderer;
  muster::InlineExecutor executor;
  muster::DrawList list;
  muster::Image image;
};

}  // namespace support
