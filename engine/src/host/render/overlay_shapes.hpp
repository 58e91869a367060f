// Turns the overlay's shapes into triangles for shaders/overlay.glsl.
#pragma once

#include <span>
#include <vector>

#include "muster/draw/overlay.hpp"

namespace muster::rendering {

// How the shader finds a pixel. It holds the same numbers.
enum class Fill {
  mask = 0,     // `local` is a texel of the atlas
  picture = 1,  // `local` is a texel of the bound picture, kept within `shape`
  band = 2,     // `local` is measured from the middle of a stroke; `shape` is as in `band_brush`
  plain = 3,    // `local.x` is the cover
};

// What is the same all over a triangle.
struct Brush {
  Color color;
  Fill fill = Fill::mask;
  Box shape{};
};

struct Corner {
  Vec2 position;
  Vec2 local;
  Brush brush;
};

// What is out of view or not finite adds nothing.
class OverlayShapes {
 public:
  void set_view(Box view) { view_ = view; }
  bool in_view(Box bounds) const;

  void add_quad(Box box, Box local, const Brush& brush);
  void add(const Overlay::Line& line);
  void add(const Overlay::Ring& ring);
  void add_polygon(std::span<const Vec2> convex, Color color);

  // Three for each triangle.
  std::span<const Corner> corners() const { return corners_; }
  void clear() { corners_.clear(); }

 private:
  // The corners run round it.
  void add_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d);

  Box view_;
  std::vector<Corner> corners_;
  std::vector<Vec2> outline_;
};

}  // namespace muster::rendering
