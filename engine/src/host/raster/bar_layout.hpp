// Where the health bars of a DrawList lie in the picture.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "muster/core/executor.hpp"

#include "host/raster/viewpoint.hpp"

namespace muster::rendering {

// Around a bar, and in its empty part.
inline constexpr std::uint32_t bar_background = 0x111a22;

// In whole pixels, with its border.
struct BarBox {
  static constexpr int tallest = 8;

  std::int16_t left = 0;
  std::int16_t width = 0;
  std::int16_t filled = 0;  // from inside the border
  std::uint8_t height = 0;
  std::uint8_t border = 0;
  std::uint32_t color = 0;  // as 0xRRGGBB
};

class BarLayout {
 public:
  // The top of a bar that is out of view.
  static constexpr std::int16_t hidden = INT16_MAX;

  void place(std::span<const WorldBar> bars, const Viewpoint& view, Executor& executor);

  // Both are in the order of the bars.
  std::span<const BarBox> boxes() const { return boxes_; }
  std::span<const std::int16_t> tops() const { return tops_; }

 private:
  std::vector<BarBox> boxes_;
  std::vector<std::int16_t> tops_;
};

}  // namespace muster::rendering
