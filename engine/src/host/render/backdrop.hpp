// Cached pictures of the background, reused until the camera or the background changes.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "host/raster/canvas.hpp"
#include "host/raster/viewpoint.hpp"
#include "host/render/gl.hpp"

namespace muster::rendering {

// The sky, ground and props, kept for as long as nothing about them changes.
class Backdrop {
 public:
  // Returns whether the background is as it was at the last call. If not, the cached pictures are dropped.
  bool update(const DrawList& list, const Viewpoint& view, std::size_t quality) {
    const auto now = std::tie(view.camera, view.size, view.to_sun, view.height_scale, quality, list.sky,
                              list.ground, list.props);
    if (shown_ && *shown_ == now) return true;
    shown_ = now;
    has_canvas_ = false;
    has_target_ = false;
    return false;
  }

  // For painting on. If need be, `draw` is called to draw the background into `scratch`.
  template <class Draw>
  const Canvas& canvas(const Target& scratch, const Draw& draw) {
    if (has_canvas_) return canvas_;
    draw(scratch);
    canvas_.resize(scratch.size());
    scratch.read(canvas_.row(0), canvas_.stride());
    has_canvas_ = true;
    return canvas_;
  }

  // The same with its depth, for drawing meshes on.
  template <class Draw>
  const Target& target(PixelSize size, const Draw& draw) {
    if (!target_ || target_->size() != size) target_.emplace(size, 0);
    if (!has_target_) draw(*target_);
    has_target_ = true;
    return *target_;
  }

 private:
  std::optional<std::tuple<Camera, PixelSize, glm::vec3, float, std::size_t, Sky, Ground, std::vector<Prop>>>
      shown_;
  Canvas canvas_;
  std::optional<Target> target_;
  bool has_canvas_ = false;
  bool has_target_ = false;
};

}  // namespace muster::rendering
