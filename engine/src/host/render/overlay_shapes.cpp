#include "host/render/overlay_shapes.hpp"

#include <cmath>
#include <numbers>

namespace muster::rendering {
namespace {

constexpr float fringe = 0.5F;       // how far a smooth edge reaches to either side
constexpr float smallest_hole = 12;  // that saves more in pixels than it costs in triangles
constexpr float pixels_per_ring_side = 16;
constexpr float sharp_corner = 0.5F;  // as 1 + the cosine of the turn: 60 degrees
constexpr float sharpest_corner = 1e-6F;
constexpr float shortest_edge = 1e-3F;

// Covers what is from `inner` to `outer` away from a stroke along the local x axis.
Brush band_brush(Color color, float half_length, float inner, float outer) {
  return {color, Fill::band, {{half_length, 0}, {inner, outer}}};
}

}  // namespace

bool OverlayShapes::in_view(Box bounds) const {
  return std::isfinite(bounds.size().x + bounds.size().y) && !overlap(bounds, view_).empty();
}

void OverlayShapes::add_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
  corners_.insert(corners_.end(), {a, b, d, b, c, d});
}

void OverlayShapes::add_quad(Box box, Box local, const Brush& brush) {
  if (box.size().x == 0 || box.size().y == 0) return;
  add_quad({box.low, local.low, brush}, {{box.high.x, box.low.y}, {local.high.x, local.low.y}, brush},
           {box.high, local.high, brush}, {{box.low.x, box.high.y}, {local.low.x, local.high.y}, brush});
}

void OverlayShapes::add(const Overlay::Line& line) {
  const float half_length = length(line.to - line.from) / 2;
  const float radius = line.width / 2;
  const Box bounds{min(line.from, line.to), max(line.from, line.to)};
  if (!std::isfinite(half_length) || !in_view(bounds.grown(radius + fringe))) return;

  const Vec2 middle = (line.from + line.to) / 2;
  const Vec2 along = half_length > shortest_edge ? normalised(line.to - line.from) : Vec2{1, 0};
  const Brush brush = band_brush(line.color, half_length, -radius, radius);
  const auto corner = [&](float x, float y) {
    return Corner{middle + along * x - perpendicular(along) * y, {x, y}, brush};
  };
  const float side = radius + fringe;
  const float end = half_length + side;
  add_quad(corner(-end, -side), corner(end, -side), corner(end, side), corner(-end, side));
}

void OverlayShapes::add(const Overlay::Ring& ring) {
  const float reach = ring.outer_radius + fringe;
  const Box bounds = Box{ring.centre, ring.centre}.grown(reach);
  if (!in_view(bounds)) return;
  const float inner = ring.inner_radius > 0 ? ring.inner_radius : -ring.outer_radius;
  const Brush brush = band_brush(ring.color, 0, inner, ring.outer_radius);
  if (inner < smallest_hole) {
    add_quad(bounds, Box{}.grown(reach), brush);
    return;
  }

  // The sides only have to enclose the band: the shader makes it round.
  const int sides = static_cast<int>(clamp(reach * 2 / pixels_per_ring_side, 8, 64));
  const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(sides);
  const float inside = inner - fringe;
  const float outside = reach / std::cos(step / 2);
  const auto corner = [&](Vec2 local) { return Corner{ring.centre + local, local, brush}; };
  Vec2 from{1, 0};
  for (int side = 1; side <= sides; ++side) {
    const float angle = step * static_cast<float>(side % sides);
    const Vec2 to{std::cos(angle), std::sin(angle)};
    add_quad(corner(from * inside), corner(from * outside), corner(to * outside), corner(to * inside));
    from = to;
  }
}

void OverlayShapes::add_polygon(std::span<const Vec2> convex, Color color) {
  outline_.clear();
  Box bounds{convex.front(), convex.front()};
  float area = 0;
  float perimeter = 0;
  Vec2 previous = convex.back();
  for (const Vec2 point : convex) {
    const float edge = length(point - previous);
    if (edge > shortest_edge) outline_.push_back(point);
    perimeter += edge;
    area -= dot(previous - convex.front(), perpendicular(point - convex.front())) / 2;
    bounds = enclosing(bounds, {point, point});
    previous = point;
  }
  if (outline_.size() < 3 || !std::isnormal(area) || !in_view(bounds.grown(fringe))) return;

  // A solid core, in a fringe that fades out. A sliver has no room for a core, and is fainter instead.
  const float thickness = 2 * std::abs(area) / perimeter;
  const float inset = min(thickness / 2, fringe);
  const float cover = min(thickness / (inset + fringe), 1);
  const Brush brush{color, Fill::plain};
  const std::size_t count = outline_.size();
  const auto normal_after = [&](std::size_t index) {
    return -perpendicular(normalised(outline_[(index + 1) % count] - outline_[index % count]));
  };
  struct Joint {
    Corner core;
    Corner rim_before;
    Corner rim_after;
  };
  const float outward = std::copysign(1.F, area);
  const auto joint = [&](std::size_t index) {
    const Vec2 before = normal_after(index + count - 1) * outward;
    const Vec2 after = normal_after(index) * outward;
    const float bluntness = max(1 + dot(before, after), sharpest_corner);
    const Vec2 mitre = (before + after) / bluntness;
    const Corner core{outline_[index] - mitre * inset, {cover, 0}, brush};
    const auto rim = [&](Vec2 offset) { return Corner{outline_[index] + offset * fringe, {}, brush}; };
    if (bluntness > sharp_corner) return Joint{core, rim(mitre), rim(mitre)};

    // The mitre of a sharp tip would reach far beyond it, so the tip is cut off.
    corners_.insert(corners_.end(), {core, rim(before), rim(after)});
    return Joint{core, rim(before), rim(after)};
  };
  const Joint first = joint(0);
  Joint from = first;
  for (std::size_t index = 1; index < count; ++index) {
    const Joint to = joint(index);
    add_quad(from.core, from.rim_after, to.rim_before, to.core);
    if (index > 1) corners_.insert(corners_.end(), {first.core, from.core, to.core});
    from = to;
  }
  add_quad(from.core, from.rim_after, first.rim_before, first.core);
}

}  // namespace muster::rendering
