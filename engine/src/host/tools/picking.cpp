#include "host/tools/picking.hpp"

#include "muster/ui/ui.hpp"

namespace muster::tools {

Entity entity_at(Vec2 pixel, const World& world, Locate locate) {
  constexpr float tolerance = 8;
  Entity nearest;
  float least = HUGE_VALF;
  world.each([&](Entity entity) {
    const std::optional<Box> box = locate(entity);
    if (!box || !box->grown(tolerance).contains(pixel)) return;
    const float distance = distance_squared(box->centre(), pixel);
    if (distance >= least) return;
    least = distance;
    nearest = entity;
  });
  return nearest;
}

void mark(Entity entity, const World& world, Locate locate, Box window, Color color, Overlay& overlay) {
  if (!world.alive(entity) || world.has<Prefab>(entity)) return;
  const std::optional<Box> found = locate(entity);
  if (!found || !std::isfinite(length_squared(found->centre()) + length_squared(found->size()))) return;
  const Box box = Box::around(found->centre(), max(found->size() + Vec2{10, 10}, {26, 26}));

  // Each stroke lies on a darker one, so that it shows on any ground.
  for (const auto& [width, ink] : {std::pair{7.F, theme::panel}, std::pair{3.F, color}}) {
    if (overlap(box, window).empty()) {
      const Vec2 tip = clamp(box.centre(), window.grown(-8));
      const Vec2 back = normalised(tip - box.centre()) * 12;
      for (const float side : {-0.7F, 0.7F})
        overlay.add_line(tip, tip + back + Vec2{-back.y, back.x} * side, width, ink);
      continue;
    }
    for (const Vec2 corner : {box.low, box.high, Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}}) {
      const Vec2 arm = (box.centre() - corner) * 0.55F;
      overlay.add_line(corner, corner + Vec2{arm.x, 0}, width, ink);
      overlay.add_line(corner, corner + Vec2{0, arm.y}, width, ink);
    }
  }
}

}  // namespace muster::tools
