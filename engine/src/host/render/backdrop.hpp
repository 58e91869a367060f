// Cached pictures of the background, reused until the camera or the background changes.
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
  bool update(const DrawList& list, const Viewpoint& view);

  // Copies the picture from `target`, and is then ready.
  void capture(const Target& target);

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

// The sky alone, for a list with no scene.
class SkyPass {
 public:
  void draw(Sky sky, const Target& target);

 private:
  void paint(Sky sky, PixelSize size);

  Sky sky_;
  Canvas canvas_;
};

}  // namespace muster::rendering
