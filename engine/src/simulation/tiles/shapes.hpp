// The sides of an object's outline.
#pragma once

#include "muster/tiles/map.hpp"

namespace muster::tiles {

template <class Visit>
void each_side(const Object& object, const Visit& visit) {
  const std::vector<Vec2>& points = object.outline;
  for (std::size_t end = 1; end < points.size(); ++end) visit(points[end - 1], points[end]);
  if (!points.empty() && object.shape != Object::Shape::polyline) visit(points.back(), points.front());
}

/// Unlike `overlap`, it counts a shared edge, and boxes without area.
constexpr bool meet(Box a, Box b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

}  // namespace muster::tiles
