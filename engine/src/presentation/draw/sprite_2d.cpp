// Copying rows of texels is many times faster than software OpenGL's triangles, and needs no texture that
// could be too large. The picture is painted in bands that stay in the cache.
#include "muster/draw/sprite_2d.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "muster/core/error.hpp"

#include "presentation/draw/blend_modes.hpp"

namespace muster {
namespace {

constexpr int band_rows = 32;
constexpr int run_length = 256;  // of the pixels that are gathered at once
constexpr float farthest_edge = 1e9F;

constexpr std::uint8_t scaled_byte(unsigned value, unsigned factor) {
  const auto product = static_cast<std::uint16_t>(value * factor + 128);
  return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

using FourPixels = detail::Packed<std::uint32_t>;
using EightChannels = detail::Packed<std::uint16_t>;

/// Blends the first `count` pixels, at most four. Each half of a pixel takes one channel at a time.
MUSTER_INLINE inline void blend_four(const Color* texels, Color* pixels, std::size_t count) {
  FourPixels over{};
  FourPixels under{};
  std::memcpy(&over, texels, count * sizeof(Color));
  std::memcpy(&under, pixels, count * sizeof(Color));
  const auto alpha = std::bit_cast<EightChannels>(over >> 24 | over >> 24 << 16);
  const auto mix = [alpha](EightChannels top, EightChannels bottom) {
    const EightChannels sum = top * alpha + bottom * (255 - alpha) + 128;
    return (sum + (sum >> 8)) >> 8;
  };
  const auto top = std::bit_cast<EightChannels>(over | 0xff000000);
  const auto bottom = std::bit_cast<EightChannels>(under);
  const EightChannels mixed = mix(top & 255, bottom & 255) | mix(top >> 8, bottom >> 8) << 8;
  std::memcpy(static_cast<void*>(pixels), &mixed, count * sizeof(Color));
}

std::uint32_t word_at(const Color* pixel) {
  std::uint32_t word = 0;
  std::memcpy(&word, pixel, sizeof word);
  return word;
}

void store_word(Color* pixel, std::uint32_t word) {
  std::memcpy(static_cast<void*>(pixel), &word, sizeof word);
}

void blend_run(const Color* MUSTER_RESTRICT texels, Color* MUSTER_RESTRICT pixels, int count) {
  std::uint32_t any = 0;
  std::uint32_t all = ~0U;
  for (int x = 0; x < count; ++x) {
    any |= word_at(texels + x);
    all &= word_at(texels + x);
  }
  if (any >> 24 == 0) return;
  if (all >> 24 == 255) {
    std::copy_n(texels, count, pixels);
    return;
  }
  int x = 0;
  for (; x + 4 <= count; x += 4) blend_four(texels + x, pixels + x, 4);
  for (; x < count; ++x) blend_four(texels + x, pixels + x, 1);
}

/// Which texel lies at a place along one of a sprite's sides, as an offset into the picture.
struct TexelAxis {
  double per_pixel;
  int texels;
  bool reversed;
  std::ptrdiff_t stride;

  std::ptrdiff_t offset(double pixels) const {
    constexpr double nudge = 1e-6;  // rounds every pixel that lies exactly between two texels the same way
    const double place = reversed ? texels - pixels * per_pixel : pixels * per_pixel;
    return std::clamp(static_cast<int>(place - nudge), 0, texels - 1) * stride;
  }
};

Box on_whole_pixels(Box box) {
  const auto nearest = [](Vec2 point) {
    return Vec2{std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
  };
  return {nearest(box.low), nearest(box.high)};
}

Box reach_of(const Sprite2D& sprite) {
  if (sprite.radians == 0) return on_whole_pixels(sprite.to_pixels);
  const float diagonal = length(sprite.to_pixels.size());
  return on_whole_pixels(Box::around(sprite.to_pixels.centre(), {diagonal, diagonal}));
}

class SpriteBlitter {
 public:
  SpriteBlitter(Image& image, int top, int bottom)
      : image_(&image),
        band_{{0, static_cast<float>(top)}, {image.size.extent().x, static_cast<float>(bottom)}} {}

  void paint(const Sprite2D& sprite) {
    if (sprite.radians == 0 &&
        (sprite.to_pixels.high.y < band_.low.y || sprite.to_pixels.low.y > band_.high.y))
      return;
    const Box reach = reach_of(sprite);
    const Box shown = overlap(reach, band_);
    const Box allowed = Box{}.grown(farthest_edge);
    if (!allowed.contains(reach.low) || !allowed.contains(reach.high) || !std::isfinite(sprite.radians) ||
        shown.size().x <= 0 || shown.size().y <= 0 || sprite.to_pixels.size().x <= 0 ||
        sprite.to_pixels.size().y <= 0) {
      return;
    }
    take(sprite, sprite.radians == 0 ? reach : sprite.to_pixels);
    top_ = static_cast<int>(shown.low.y);
    bottom_ = static_cast<int>(shown.high.y);
    const int right = static_cast<int>(shown.high.x);
    for (int left = static_cast<int>(shown.low.x); left < right; left += run_length) {
      const int count = std::min(run_length, right - left);
      if (sprite.radians == 0) {
        paint_upright(left, count);
      } else {
        paint_turned(left, count, sprite.radians);
      }
    }
  }

 private:
  void take(const Sprite2D& sprite, Box box) {
    const Image& sheet = sprite.picture->image();
    const Box from = sprite.from_texels;
    first_texel_ = &sheet.pixels[static_cast<std::size_t>(from.low.y) * sheet.size.width +
                                 static_cast<std::size_t>(from.low.x)];
    across_ = {0, static_cast<int>(from.size().x), false, 1};
    down_ = {0, static_cast<int>(from.size().y), false, sheet.size.width};
    if (sprite.transposed) std::swap(across_, down_);
    across_.reversed = sprite.mirrored;
    down_.reversed = sprite.upside_down;
    across_.per_pixel = across_.texels / static_cast<double>(box.size().x);
    down_.per_pixel = down_.texels / static_cast<double>(box.size().y);
    box_ = box;
    tint_ = sprite.tint;
    mode_ = sprite.blend;
  }

  void blend(const Color* texels, Color* pixels, int count) const {
    if (mode_ == BlendMode::normal) return blend_run(texels, pixels, count);
    detail::blend_in_mode(mode_, texels, {pixels, static_cast<std::size_t>(count)});
  }

  Color* pixel(int x, int y) const {
    return &image_->pixels[static_cast<std::size_t>(y) * image_->size.width + x];
  }
  bool tinted() const { return tint_ != Color::hex(0xffffff); }

  void tint_run(int count) {
    if (!tinted()) return;
    const Color tint = tint_;
    for (Color& texel : std::span(run_).first(count)) {
      texel = {scaled_byte(texel.r, tint.r), scaled_byte(texel.g, tint.g), scaled_byte(texel.b, tint.b),
               scaled_byte(texel.a, tint.a)};
    }
  }

  void paint_upright(int left, int count) {
    const double start = left + 0.5 - static_cast<double>(box_.low.x);
    const bool as_stored = across_.per_pixel == 1 && across_.stride == 1 && !across_.reversed && !tinted();
    for (int x = 0; x < (as_stored ? 1 : count); ++x) columns_[x] = across_.offset(start + x);
    const Color* gathered = nullptr;
    for (int y = top_; y < bottom_; ++y) {
      const Color* row = first_texel_ + down_.offset(y + 0.5 - static_cast<double>(box_.low.y));
      if (!as_stored && std::exchange(gathered, row) != row) {
        for (int x = 0; x < count; ++x) run_[x] = row[columns_[x]];
        tint_run(count);
      }
      blend(as_stored ? row + columns_[0] : run_.data(), pixel(left, y), count);
    }
  }

  void paint_turned(int left, int count, float radians) {
    const Vec2 right{std::cos(radians), std::sin(radians)};
    const Vec2 size = box_.size();
    for (int y = top_; y < bottom_; ++y) {
      for (int x = 0; x < count; ++x) {
        const Vec2 away =
            Vec2{static_cast<float>(left + x) + 0.5F, static_cast<float>(y) + 0.5F} - box_.centre();
        const Vec2 local = Vec2{dot(away, right), dot(away, {-right.y, right.x})} + size / 2;
        run_[x] = Box{{}, size}.contains(local)
                      ? first_texel_[across_.offset(local.x) + down_.offset(local.y)]
                      : Color{0, 0, 0, 0};
      }
      tint_run(count);
      blend(run_.data(), pixel(left, y), count);
    }
  }

  Image* image_;
  Box band_;
  Box box_;
  int top_ = 0;
  int bottom_ = 0;
  const Color* first_texel_ = nullptr;
  TexelAxis across_{};
  TexelAxis down_{};
  Color tint_;
  BlendMode mode_ = BlendMode::normal;
  std::array<std::ptrdiff_t, run_length> columns_{};
  std::array<Color, run_length> run_;
};

bool shows_texels(const Sprite2D& sprite) {
  if (sprite.picture == nullptr) return false;
  const Box sheet{{}, sprite.picture->size().extent()};
  const Box from = sprite.from_texels;
  return sheet.contains(from.low) && sheet.contains(from.high) && from.size().x >= 1 && from.size().y >= 1;
}

}  // namespace

void paint_sprites(std::span<const Sprite2D> sprites, Color top, Color bottom, Image& image,
                   Executor& executor, PixelOrder order) {
  if (!std::ranges::all_of(sprites, shows_texels))
    misuse({"a Sprite2D needs a picture, and texels inside it"});
  const auto width = static_cast<std::size_t>(image.size.width);
  const int height = image.size.height;
  image.pixels.resize(width * height);
  executor.run((height + band_rows - 1) / band_rows, [&](std::size_t band) {
    const int first = static_cast<int>(band) * band_rows;
    const int end = std::min(first + band_rows, height);
    for (int y = first; y < end; ++y) {
      const Color back = lerp(top, bottom, (static_cast<float>(y) + 0.5F) / static_cast<float>(height));
      const auto word = std::bit_cast<std::uint32_t>(Color{
          scaled_byte(back.r, back.a), scaled_byte(back.g, back.a), scaled_byte(back.b, back.a), back.a});
      for (Color& pixel : std::span(image.pixels).subspan(y * width, width)) store_word(&pixel, word);
    }
    SpriteBlitter blitter(image, first, end);
    for (const Sprite2D& sprite : sprites) blitter.paint(sprite);
    if (order == PixelOrder::red_first) return;
    for (Color& pixel : std::span(image.pixels).subspan(first * width, (end - first) * width)) {
      const std::uint32_t word = word_at(&pixel);
      store_word(&pixel, (word & 0xff00ff00) | (word & 0xff) << 16 | (word >> 16 & 0xff));
    }
  });
}

}  // namespace muster
