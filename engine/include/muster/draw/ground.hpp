// The ground of a 3D scene: its picture, its hills and the fog over it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "muster/draw/camera.hpp"
#include "muster/draw/image.hpp"

namespace muster {

/// Heights at the corners of a grid. It never changes, and copies share their data. Make it once and keep it.
class HeightMap {
 public:
  static constexpr int largest_side = 1025;
  static constexpr float greatest_height = 10'000;

  /// Row by row from low z. Each side is from 2 to `largest_side`. Keep the heights near 0, where cameras
  /// look.
  HeightMap(PixelSize size, std::vector<float> heights);

  PixelSize size() const { return data_->size; }
  std::span<const float> heights() const { return data_->heights; }
  float lowest() const { return data_->lowest; }
  float highest() const { return data_->highest; }

  /// The greatest difference between neighbours in a row, and in a column.
  Vec2 steepest_step() const { return data_->steepest_step; }

  /// Blended from the four nearest. (0, 0) is the first corner and (1, 1) the last. Beyond them it is level.
  float at(Vec2 part) const;

  /// Whether they are copies of one map.
  friend bool operator==(const HeightMap&, const HeightMap&) = default;

 private:
  struct Data {
    PixelSize size;
    std::vector<float> heights;
    float lowest = 0;
    float highest = 0;
    Vec2 steepest_step = {};
  };

  std::shared_ptr<const Data> data_;
};

/// A faintly chequered rectangle at y = 0. There is none while `area` is empty.
struct Ground {
  Box area{{0, 0}, {-1, -1}};
  Color color = Color::hex(0x4a6b4d);

  /// Stretched over `area` and smoothed, in place of the colour and the chequer. Its first row is at low z
  /// and its first column at low x. Its opacity is ignored.
  std::optional<Picture> picture{};

  /// Stretched over `area`. Everything in the scene is lifted by the height beneath it, so each y in a draw
  /// list counts from the ground.
  std::optional<HeightMap> hills{};

  /// A fog of war, laid out as `picture` is. It multiplies the colour of the ground and of all that stands
  /// there, so white is clear and black hides everything.
  std::optional<Picture> fog{};

  /// A place as a part of `area`, from (0, 0) to (1, 1).
  Vec2 part_at(Vec2 at) const {
    const Vec2 size = max(area.size(), {1e-12F, 1e-12F});
    return {(at.x - area.low.x) / size.x, (at.y - area.low.y) / size.y};
  }

  float height_at(Vec2 at) const { return hills && !area.empty() ? hills->at(part_at(at)) : 0; }

  /// As `Camera::ground_at`, but it meets the hills.
  std::optional<Vec2> under(const Camera& camera, Vec2 pixel, PixelSize size) const;

  friend bool operator==(const Ground&, const Ground&) = default;
};

}  // namespace muster
