#include "simulation/tiles/shapes.hpp"

namespace muster::tiles {
namespace {

/// Above 0 on one side of the line from `a` to `b`, and below on the other.
double side_of(Vec2 a, Vec2 b, Vec2 point) {
  const auto from_a = [&](Vec2 to, float Vec2::*axis) { return double{to.*axis} - double{a.*axis}; };
  return from_a(b, &Vec2::x) * from_a(point, &Vec2::y) - from_a(b, &Vec2::y) * from_a(point, &Vec2::x);
}

}  // namespace

bool contains(const Object& object, Vec2 point) {
  if (object.shape == Object::Shape::polyline || !meet(object.bounds, {point, point})) return false;
  bool inside = false;
  each_side(object, [&](Vec2 a, Vec2 b) {
    if ((a.y > point.y) != (b.y > point.y) && (side_of(a, b, point) > 0) == (b.y > a.y)) inside = !inside;
  });
  return inside;
}

bool touches(const Object& object, Box box) {
  if (!meet(object.bounds, box)) return false;
  bool found = contains(object, box.low);
  each_side(object, [&](Vec2 a, Vec2 b) {
    if (found || !meet({min(a, b), max(a, b)}, box)) return;
    const auto [least, most] = std::minmax({side_of(a, b, box.low), side_of(a, b, {box.low.x, box.high.y}),
                                            side_of(a, b, box.high), side_of(a, b, {box.high.x, box.low.y})});
    found = least <= 0 && most >= 0;
  });
  return found;
}

WallTree::WallTree(std::span<const Object> objects) {
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    if (objects[index].solid) nodes_.push_back({objects[index].bounds, objects[index].bounds, index});
  }
  if (!nodes_.empty()) arrange(nodes_);
}

// No two nodes compare equal, so every standard library builds the same tree.
void WallTree::arrange(std::span<Node> nodes) {
  Box all = nodes.front().own;
  for (const Node& node : nodes) all = {min(all.low, node.own.low), max(all.high, node.own.high)};
  const auto axis = all.size().x > all.size().y ? &Vec2::x : &Vec2::y;
  const std::size_t middle = nodes.size() / 2;
  std::ranges::nth_element(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(middle), {},
                           [&](const Node& node) { return std::pair(node.own.centre().*axis, node.object); });
  for (const std::span<Node> half : {nodes.first(middle), nodes.subspan(middle + 1)}) {
    if (!half.empty()) arrange(half);
  }
  nodes[middle].bounds = all;
}

void WallTree::search(std::span<const Node> nodes, Box area, FunctionRef<void(std::uint32_t)> visit) {
  const std::size_t middle = nodes.size() / 2;
  if (nodes.empty() || !meet(nodes[middle].bounds, area)) return;
  search(nodes.first(middle), area, visit);
  if (meet(nodes[middle].own, area)) visit(nodes[middle].object);
  search(nodes.subspan(middle + 1), area, visit);
}

void WallTree::each_near(Box area, FunctionRef<void(std::uint32_t)> visit) const {
  search(nodes_, area, visit);
}

}  // namespace muster::tiles
