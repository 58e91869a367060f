// Paints the dots and impostors of the crowds, and health bars, on the processor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "host/raster/bar_layout.hpp"
#include "host/raster/canvas.hpp"
#include "host/raster/crowd_sorter.hpp"

namespace muster::rendering {

class CrowdPainter {
 public:
  // The results hold until the next call.
  const Canvas& paint(const Canvas& backdrop, const CrowdSorter& sorted, const BarLayout& bars,
                      Executor& executor);

  // The crowds alone, for a GPU to lay over its picture. From the lowest bits up, a pixel has six bits each
  // of blue, green, red and how much of what is under it shows through, and then its height.
  const Canvas& paint_layer(PixelSize size, const CrowdSorter& sorted, Executor& executor);

 private:
  // Blue, green and red times area, and area.
  using Sum = detail::Packed<float>;

  // Two rows of sums: a dot lies on the row being finished and the next.
  struct Scratch {
    std::vector<Sum> upper;
    std::vector<Sum> lower;
  };

  static bool add_dots(int row, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  static void lay_dots(const std::uint32_t* backdrop, Sum* sums, int width, std::uint32_t* pixels,
                       std::uint32_t* clear);
  void paint_dots(int top, int bottom, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch);
  void paint_impostors(int top, int bottom, const CrowdSorter& sorted);
  void paint_bars(int top, int bottom, const BarLayout& bars);

  template <class Paint>
  void in_bands(Executor& executor, const Paint& paint_band);

  Canvas canvas_;
  bool is_layer_ = false;
  Canvas blank_;
  Canvas clear_;  // in a layer, how much shows through each pixel, out of 255
  PerThread<Scratch> workers_;
};

}  // namespace muster::rendering
