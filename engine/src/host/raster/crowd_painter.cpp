#include "host/raster/crowd_painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace muster::rendering {

using detail::chosen;
using detail::converted;
using detail::shuffled;

namespace {

using Bytes = detail::Packed<std::uint8_t>;
using Shorts = detail::Packed<std::uint16_t>;
using Ints = detail::Packed<std::int32_t>;
using Floats = detail::Packed<float>;

constexpr int rows_per_band = 40;
constexpr std::uint32_t height_bits = 0xff000000;
constexpr std::uint32_t even_bytes = 0x00ff00ff;

Pixels load(const std::uint32_t* source) {
  Pixels pixels;
  std::memcpy(&pixels, source, sizeof pixels);
  return pixels;
}

void store(std::uint32_t* destination, Pixels pixels) { std::memcpy(destination, &pixels, sizeof pixels); }

Shorts shorts(Pixels pixels) { return std::bit_cast<Shorts>(pixels); }
Floats floats(Pixels pixels) { return converted<Floats>(std::bit_cast<Ints>(pixels)); }
Pixels whole(Floats values) { return std::bit_cast<Pixels>(converted<Ints>(values)); }

// The four bytes of a word, one to a lane.
Floats channels(std::uint32_t word) {
  const auto bytes = std::bit_cast<Bytes>(Pixels{word, 0, 0, 0});
  const auto wider =
      std::bit_cast<Shorts>(shuffled<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(bytes, Bytes{}));
  return floats(std::bit_cast<Pixels>(shuffled<0, 8, 1, 9, 2, 10, 3, 11>(wider, Shorts{})));
}

// An instance's colour, spread so that each channel has 16 bits to be multiplied in.
struct Tint {
  explicit Tint(std::uint32_t color)
      : red_blue(shorts(Pixels{} + (color & even_bytes))), green(shorts(Pixels{} + (color >> 8 & 255))) {}

  Shorts red_blue;
  Shorts green;
};

Ints shows_over(Pixels under, const Texels& texels) {
  return std::bit_cast<Ints>(under >> 24) <= std::bit_cast<Ints>(texels.own >> 24);
}

Pixels blend(Pixels under, const Texels& texels, const Tint& tint) {
  const Shorts weights = shorts(texels.weights & even_bytes);
  const Shorts shade = shuffled<0, 0, 2, 2, 4, 4, 6, 6>(weights, weights);
  const Shorts keep = shuffled<1, 1, 3, 3, 5, 5, 7, 7>(weights, weights) + 1;
  const Shorts red_blue = (shorts(under & even_bytes) * keep + tint.red_blue * shade) >> 8;
  const Shorts green = (shorts(under) >> 8) * keep + tint.green * shade;
  const Pixels color =
      ((std::bit_cast<Pixels>(red_blue) | (std::bit_cast<Pixels>(green) & 0xff00)) + texels.own) &
      ~height_bits;

  const auto painted =
      std::bit_cast<Bytes>(chosen(shows_over(under, texels), color | (under & height_bits), under));
  const auto raised = std::bit_cast<Bytes>(texels.weights & height_bits);
  return std::bit_cast<Pixels>(chosen(painted > raised, painted, raised));
}

// Paints the part of an impostor that lies from row `top` up to row `bottom`.
template <bool IsLayer>
void paint_impostor(Canvas& canvas, Canvas& clear, const ImpostorView& impostor, Mark mark, int foot, int top,
                    int bottom) {
  const int first_row = foot + impostor.top;
  const int begin = std::max(top, first_row);
  const int end = std::min(bottom, first_row + impostor.row_count);
  if (begin >= end) return;

  const Tint tint(mark.color);
  const int column = mark.column();
  const auto places = static_cast<unsigned>(canvas.size().width + Canvas::spare);
  const int stride = canvas.stride();
  const Texels* const all_texels = impostor.texels;
  std::uint32_t* pixels = canvas.row(begin);
  for (const Impostor::Row row : std::span(&impostor.rows[begin - first_row], end - begin)) {
    int x = column + row.left;
    for (const Texels& texels : std::span(all_texels + row.first, row.count)) {
      if (static_cast<unsigned>(x + Canvas::spare) < places) {
        const Pixels under = load(pixels + x);
        store(pixels + x, blend(under, texels, tint));
        if constexpr (IsLayer) {
          std::uint32_t* const through = clear.row(0) + (pixels + x - canvas.row(0));
          const Pixels less = load(through) * ((texels.weights >> 16 & 255) + 1) >> 8;
          store(through, chosen(shows_over(under, texels), less, load(through)));
        }
      }
      x += pixel_lanes;
    }
    pixels += stride;
  }
}

}  // namespace

template <class Paint>
void CrowdPainter::in_bands(Executor& executor, const Paint& paint_band) {
  const int height = canvas_.size().height;
  workers_.run(executor, (height + rows_per_band - 1) / rows_per_band,
               [&](std::size_t band, Scratch& scratch) {
                 const int top = static_cast<int>(band) * rows_per_band;
                 paint_band(top, std::min(top + rows_per_band, height), scratch);
               });
}

const Canvas& CrowdPainter::paint(const Canvas& backdrop, const CrowdSorter& sorted, const BarLayout& bars,
                                  Executor& executor) {
  is_layer_ = false;
  canvas_.resize(backdrop.size());
  in_bands(executor, [&](int top, int bottom, Scratch& scratch) {
    paint_dots(top, bottom, backdrop, sorted, scratch);
    paint_impostors(top, bottom, sorted);
    paint_bars(top, bottom, bars);
  });
  return canvas_;
}

const Canvas& CrowdPainter::paint_layer(PixelSize size, const CrowdSorter& sorted, Executor& executor) {
  is_layer_ = true;
  for (Canvas* canvas : {&canvas_, &blank_, &clear_}) canvas->resize(size);
  std::uint32_t dot_height = lowest_body_height;
  for (const CrowdSorter::Part& part : sorted.parts())
    dot_height = std::max<std::uint32_t>(dot_height, part.dot_height);
  in_bands(executor, [&](int top, int bottom, Scratch& scratch) {
    for (int y = top; y < bottom; ++y) std::fill_n(clear_.row(y), size.width, 255);
    paint_dots(top, bottom, blank_, sorted, scratch);
    paint_impostors(top, bottom, sorted);
    for (int y = top; y < bottom; ++y) {
      for (int x = 0; x < size.width; x += pixel_lanes) {
        // Dots and soft edges have colour, but have not raised the height.
        const Pixels pixels = load(canvas_.row(y) + x);
        const Pixels height = chosen(((pixels & ~height_bits) != 0) & (pixels >> 24 <= shadow_height),
                                     Pixels{} + (dot_height << 24), pixels & height_bits);
        store(canvas_.row(y) + x, (pixels >> 2 & 63) | (pixels >> 10 & 63) << 6 | (pixels >> 18 & 63) << 12 |
                                      load(clear_.row(y) + x) >> 2 << 18 | height);
      }
    }
  });
  return canvas_;
}

// Dots are summed and then averaged, where painting one over another would let the last crowd hide the rest
// and would turn a mixture of colours into noise.
bool CrowdPainter::add_dots(int row, const Canvas& backdrop, const CrowdSorter& sorted, Scratch& scratch) {
  const int last_column = backdrop.size().width - 1;
  const std::uint32_t* above = backdrop.row(std::max(row, 0));
  const std::uint32_t* below = backdrop.row(std::min(row + 1, backdrop.size().height - 1));
  Sum* const upper = scratch.upper.data() + Canvas::spare;
  Sum* const lower = scratch.lower.data() + Canvas::spare;
  bool any = false;
  for (std::size_t part = 0; part < sorted.parts().size(); ++part) {
    const std::span<const Mark> dots = sorted.dots(part, row);
    if (dots.empty()) continue;
    any = true;
    const glm::vec4 look = sorted.parts()[part].cache->dot().color / Mark::area_steps;
    const Floats shade{look.a, look.a, look.a, 0};
    const Floats own{look.b * 255, look.g * 255, look.r * 255, 1 / Mark::area_steps};
    const std::uint32_t hiding =
        static_cast<std::uint32_t>(sorted.parts()[part].dot_height) << 24 | ~height_bits;

    for (const Mark dot : dots) {
      const int x = dot.column();
      if (std::max(above[std::max(x, 0)], below[std::min(x + 1, last_column)]) > hiding) continue;
      const Floats color = channels(dot.color);
      const Floats shares = channels(dot.place) * (1.F / 256);
      const Floats all = (color * shade + own) * color[3];
      const Floats right = all * shares[1];
      const Floats left = all - right;
      const Floats lower_left = left * shares[0];
      const Floats lower_right = right * shares[0];
      upper[x] += left - lower_left;
      upper[x + 1] += right - lower_right;
      lower[x] += lower_left;
      lower[x + 1] += lower_right;
    }
  }
  return any;
}

void CrowdPainter::lay_dots(const std::uint32_t* backdrop, Sum* sums, int width, std::uint32_t* pixels,
                            std::uint32_t* clear) {
  for (int x = 0; x < width; x += pixel_lanes) {
    const Pixels under = load(backdrop + x);
    const Floats first_pair = shuffled<0, 4, 1, 5>(sums[x], sums[x + 1]);
    const Floats last_pair = shuffled<0, 4, 1, 5>(sums[x + 2], sums[x + 3]);
    const Floats first_rest = shuffled<2, 6, 3, 7>(sums[x], sums[x + 1]);
    const Floats last_rest = shuffled<2, 6, 3, 7>(sums[x + 2], sums[x + 3]);
    const Floats area = shuffled<2, 3, 6, 7>(first_rest, last_rest);

    // Cover is area / sqrt(1 + area^2): it starts as the area and nears 1, as overlapping things do.
    Floats root = 1 + area * area;
    for (int lane = 0; lane < pixel_lanes; ++lane) root[lane] = std::sqrt(root[lane]);
    const Floats scale = 1 / root;
    const Floats keep = 1 - area * scale;
    if (clear != nullptr) store(clear + x, whole(keep * 255));
    const auto channel = [&](Floats sum, int shift) {
      return whole(floats(under >> shift & 255) * keep + sum * scale) << shift;
    };
    store(pixels + x, channel(shuffled<0, 1, 4, 5>(first_pair, last_pair), 0) |
                          channel(shuffled<2, 3, 6, 7>(first_pair, last_pair), 8) |
                          channel(shuffled<0, 1, 4, 5>(first_rest, last_rest), 16) | (under & height_bits));
  }
}

void CrowdPainter::paint_dots(int top, int bottom, const Canvas& backdrop, const CrowdSorter& sorted,
                              Scratch& scratch) {
  const int width = backdrop.size().width;
  scratch.upper.assign(backdrop.stride(), Sum{});
  scratch.lower.assign(backdrop.stride(), Sum{});
  bool from_above = false;
  for (int row = top - 1; row < bottom; ++row) {
    const bool on_this_row = add_dots(row, backdrop, sorted, scratch);
    const bool any = on_this_row || from_above;
    if (row >= top && any) {
      lay_dots(backdrop.row(row), scratch.upper.data() + Canvas::spare, width, canvas_.row(row),
               is_layer_ ? clear_.row(row) : nullptr);
    } else if (row >= top) {
      std::copy_n(backdrop.row(row), width, canvas_.row(row));
    }
    if (any) std::memset(scratch.upper.data(), 0, scratch.upper.size() * sizeof(Sum));
    scratch.upper.swap(scratch.lower);
    from_above = on_this_row;
  }
}

// Feet higher in the picture are further away, so this goes from back to front, as soft edges need.
void CrowdPainter::paint_impostors(int top, int bottom, const CrowdSorter& sorted) {
  int first_foot = top;
  int end_foot = top;
  for (const CrowdSorter::Part& part : sorted.parts()) {
    if (part.cache->top() == part.cache->bottom()) continue;
    first_foot = std::min(first_foot, top - part.cache->bottom() + 1);
    end_foot = std::max(end_foot, bottom - part.cache->top());
  }
  end_foot = std::min(end_foot, canvas_.size().height + Mark::margin);
  for (int foot = std::max(first_foot, -Mark::margin); foot < end_foot; ++foot) {
    for (std::size_t part = 0; part < sorted.parts().size(); ++part) {
      const ImpostorCache& cache = *sorted.parts()[part].cache;
      for (const Mark mark : sorted.impostors(part, foot)) {
        if (is_layer_) {
          paint_impostor<true>(canvas_, clear_, cache[mark.impostor()], mark, foot, top, bottom);
        } else {
          paint_impostor<false>(canvas_, clear_, cache[mark.impostor()], mark, foot, top, bottom);
        }
      }
    }
  }
}

void CrowdPainter::paint_bars(int top, int bottom, const BarLayout& bars) {
  const int width = canvas_.size().width;
  const std::span<const std::int16_t> tops = bars.tops();
  for (std::size_t index = 0; index < tops.size(); ++index) {
    if (static_cast<unsigned>(tops[index] - top + BarBox::tallest) >= rows_per_band + BarBox::tallest)
      continue;
    const BarBox box = bars.boxes()[index];
    const int start = box.left + box.border;
    for (int y = std::max<int>(tops[index], top); y < std::min(tops[index] + box.height, bottom); ++y) {
      const bool is_border = y < tops[index] + box.border || y >= tops[index] + box.height - box.border;
      const int end = is_border ? start : start + box.filled;
      std::uint32_t* const row = canvas_.row(y);
      for (int x = std::max<int>(box.left, 0); x < std::min(box.left + box.width, width); x += pixel_lanes) {
        const Ints columns = Ints{0, 1, 2, 3} + x;
        const Pixels color =
            chosen((start <= columns) & (end > columns), Pixels{} + box.color, Pixels{} + bar_background);
        store(row + x, chosen(box.left + box.width > columns, color, load(row + x)));
      }
    }
  }
}

}  // namespace muster::rendering
