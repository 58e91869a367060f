// Finds the instances of a crowd that are hidden among others in the same place, so that they can be drawn as
// dots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "muster/core/executor.hpp"

#include "host/raster/viewpoint.hpp"

namespace muster::rendering {

// Spreads the indices of any stretch of a crowd evenly over all 32-bit numbers.
constexpr std::uint32_t scrambled(std::size_t index) {
  constexpr std::uint32_t golden_ratio = 0x9e3779b9;
  return static_cast<std::uint32_t>(index) * golden_ratio;
}

// Counts a crowd in a grid around the camera's target. Where it covers the ground too many times over, only
// a share of it is left showing. Which share depends on the index alone, so it changes little as they move.
class PileCuller {
 public:
  // With `layers` at 0, nothing is buried.
  void measure(const Crowd& crowd, const Viewpoint& view, float layers, Executor& executor);

  bool buried(std::size_t index, Vec2 at) const {
    return any_ && scrambled(index) > last_showing_[cell_of(at)];
  }

 private:
  static constexpr int side = 128;
  static constexpr int outside = side * side;  // one more cell, for everything beyond the grid

  int cell_of(Vec2 at) const {
    const Vec2 place = (at - corner_) * cells_per_unit_;
    const bool inside = place.x >= 0 && place.x < side && place.y >= 0 && place.y < side;
    return inside ? static_cast<int>(place.y) * side + static_cast<int>(place.x) : outside;
  }

  bool any_ = false;
  Vec2 corner_;
  float cells_per_unit_ = 1;
  std::vector<std::uint32_t> counts_;        // a grid for each task
  std::vector<std::uint32_t> last_showing_;  // in each cell, the highest scrambled index that is not buried
};

}  // namespace muster::rendering
