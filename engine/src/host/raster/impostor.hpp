// An impostor: a small picture of a model and its shadow, laid out for painting four pixels at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace muster::rendering {

static_assert(std::endian::native == std::endian::little,
              "a pixel is a word, 0xAARRGGBB, and also four bytes");

using Pixels = detail::Packed<std::uint32_t>;
constexpr int pixel_lanes = 4;

// A painted pixel is `own + shade * the instance's colour + keep * what was there`, in 256ths.
struct Texels {
  Pixels own;      // blue, green, red, and the height that must reach the pixel's for it to be painted
  Pixels weights;  // shade, nothing, keep less one, and the height that it raises the pixel's to
};

struct Impostor {
  struct Row {
    std::int16_t left = 0;  // from the pixel where the model stands
    std::uint16_t count = 0;
    std::uint32_t first = 0;  // of its `texels`
  };

  int top = 0;  // the first row, from the pixel where the model stands
  std::vector<Row> rows;
  std::vector<Texels> texels;

  std::size_t bytes() const { return rows.capacity() * sizeof(Row) + texels.capacity() * sizeof(Texels); }
};

// An impostor as the painter reads it, with one step less through memory.
struct ImpostorView {
  const Impostor::Row* rows = nullptr;
  const Texels* texels = nullptr;
  int top = 0;
  int row_count = 0;
};

}  // namespace muster::rendering
