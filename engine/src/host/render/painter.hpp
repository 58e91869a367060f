// Paints dots and impostors over a backdrop, on the processor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "host/render/crowd_sorter.hpp"

namespace muster::rendering {

/// Pixels with heights for alpha. Each row has spare ones at both ends, which painting may spill into.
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

class Painter {
 public:
  /// The result holds until the next call.
  const Canvas& paint(const Canvas& backdrop, const CrowdSorter& sorted, Executor& executor);

 private:
  /// Blue, green and red times area, and area.
  using Sum = float __attribute__((vector_size(16)));

  /// Two rows of sums: a dot lies on the row being finished and the next.
  struct Scratch {
    std::vector<Sum> upper;
    std::vector<Sum> lower;
  };

  static bool add_dots(int row, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  static void lay_dots(const std::uint32_t* backdrop, Sum* sums, int width, std::uint32_t* pixels);
  void paint_dots(int top, int bottom, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  void paint_impostors(int top, int bottom, const CrowdSorter& sorted);

  Canvas canvas_;
  Workers<Scratch> workers_;
};

}  // namespace muster::rendering
