// A picture in main memory, for the processor to paint on.
#pragma once

#include <cstdint>
#include <vector>

#include "muster/input/input.hpp"

#include "host/raster/impostor.hpp"

namespace muster::rendering {

// A pixel's alpha is a height, which serves as depth: see viewpoint.hpp. Each row has spare pixels at both
// ends, which painting may spill into.
class Canvas {
 public:
  static constexpr int spare = pixel_lanes;

  void resize(PixelSize size) {
    size_ = size;
    pixels_.resize(static_cast<std::size_t>(stride()) * size.height);
  }

  PixelSize size() const { return size_; }
  int stride() const { return size_.width + 2 * spare; }
  std::uint32_t* row(int y) { return &pixels_[static_cast<std::size_t>(y) * stride() + spare]; }
  const std::uint32_t* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * stride() + spare]; }

 private:
  PixelSize size_{0, 0};
  std::vector<std::uint32_t> pixels_;
};

}  // namespace muster::rendering
