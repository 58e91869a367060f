#include "wordfire/view/label_layout.hpp"

#include <algorithm>
#include <vector>

namespace wordfire {

using muster::Box;
using muster::Vec2;

void spread_out(std::span<Box> boxes, Box screen) {
  constexpr float gap = 1;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const std::span<const Box> placed = boxes.first(index);
    const Vec2 size = boxes[index].size();
    const Box corners{screen.low, screen.high - size};
    const Vec2 wanted = clamp(boxes[index].low, corners);
    const auto free = [&](Vec2 corner) {
      return std::ranges::all_of(placed, [&](Box other) {
        return overlap(other, {corner, corner + size}).empty();
      });
    };

    Vec2 best = wanted;
    if (!free(wanted)) {
      std::vector<Vec2> beside;
      for (const Box other : placed) {
        const Vec2 before = other.low - size - Vec2{gap, gap};
        const Vec2 after = other.high + Vec2{gap, gap};
        for (const float x : {wanted.x, other.low.x})
          beside.insert(beside.end(), {{x, before.y}, {x, after.y}});
        for (const float y : {wanted.y, other.low.y})
          beside.insert(beside.end(), {{before.x, y}, {after.x, y}});
      }
      for (Vec2& corner : beside) corner = clamp(corner, corners);
      std::ranges::sort(beside, {}, [&](Vec2 corner) { return distance_squared(corner, wanted); });
      if (const auto found = std::ranges::find_if(beside, free); found != beside.end()) best = *found;
    }
    boxes[index] = {best, best + size};
  }
}

}  // namespace wordfire
