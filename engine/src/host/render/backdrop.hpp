// Pictures of what does not move, kept from frame to frame.
#pragma once

#include <optional>
#include <vector>

#include "host/render/gl.hpp"
#include "host/render/painter.hpp"

namespace muster::rendering {

/// The sky, ground and props, kept for as long as nothing about them changes.
class Backdrop {
 public:
  /// Returns whether they are as they were at the last call. If not, it is no longer ready.
  bool follow(const DrawList& list, const Viewpoint& view);

  /// Copies them from `target`, and is then ready.
  void take(const Target& target);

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

/// The sky alone, for a list with no scene.
class BareSky {
 public:
  void draw(Sky sky, const Target& target);

 private:
  void paint(Sky sky, PixelSize size);

  Sky sky_;
  Canvas canvas_;
};

}  // namespace muster::rendering
