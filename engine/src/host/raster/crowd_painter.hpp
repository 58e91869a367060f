// Paints the dots and impostors of the crowds, on the processor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "host/raster/canvas.hpp"
#include "host/raster/crowd_sorter.hpp"

namespace muster::rendering {

class CrowdPainter {
 public:
  // The result holds until the next call.
  const Canvas& paint(const Canvas& backdrop, const CrowdSorter& sorted, Executor& executor);

 private:
  // Blue, green and red times area, and area.
  using Sum = float __attribute__((vector_size(16)));

  // Two rows of sums: a dot lies on the row being finished and the next.
  struct Scratch {
    std::vector<Sum> upper;
    std::vector<Sum> lower;
  };

  static bool add_dots(int row, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  static void lay_dots(const std::uint32_t* backdrop, Sum* sums, int width, std::uint32_t* pixels);
  void paint_dots(int top, int bottom, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  void paint_impostors(int top, int bottom, const CrowdSorter& sorted);

  Canvas canvas_;
  PerThread<Scratch> workers_;
};

}  // namespace muster::rendering
