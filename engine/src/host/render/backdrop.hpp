// A cached picture of the background, reused until the camera or the background changes.
#pragma once

#include <optional>
#include <vector>

#include "host/raster/canvas.hpp"
#include "host/raster/viewpoint.hpp"
#include "host/render/gl.hpp"

namespace muster::rendering {

// The sky, ground and props, kept for as long as nothing about them changes.
class Backdrop {
 public:
  // Returns whether the background is as it was at the last call. If not, the cached picture is dropped.
  bool update(const DrawList& list, const Viewpoint& view) {
    if (view_ == view && sky_ == list.sky && ground_ == list.ground && props_ == list.props) return true;
    ready_ = false;
    view_ = view;
    sky_ = list.sky;
    ground_ = list.ground;
    props_ = list.props;
    return false;
  }

  // Copies the picture from `target`, and is then ready.
  void capture(const Target& target) {
    canvas_.resize(target.size());
    target.read(canvas_.row(0), canvas_.stride());
    ready_ = true;
  }

  void forget() { ready_ = false; }
  bool ready() const { return ready_; }
  const Canvas& canvas() const { return canvas_; }

 private:
  Canvas canvas_;
  bool ready_ = false;
  std::optional<Viewpoint> view_;
  Sky sky_;
  Ground ground_;
  std::vector<Prop> props_;
};

}  // namespace muster::rendering
