#include "presentation/tile_view/map_png.hpp"

#include <fmt/core.h>

#include "muster/core/error.hpp"

#include "presentation/draw/png_writer.hpp"

namespace muster::tiles {
namespace {

constexpr float longest_side = PngWriter::longest_side;
constexpr float most_pixels = 0x1p32F;
constexpr int strip_pixels = 1 << 22;
constexpr int most_strip_rows = 256;

/// The world, with room for the layers' offsets.
Box frame_of(const Map& map) {
  Box frame{{}, map.size};
  for (const Layer& layer : map.layers) {
    const Vec2 offset = layer.style.offset;
    frame = enclosing(frame, {{std::floor(offset.x), std::floor(offset.y)},
                              map.size + Vec2{std::ceil(offset.x), std::ceil(offset.y)}});
  }
  return frame;
}

void divide_out_opacity(Image& image) {
  for (Color& pixel : image.pixels) {
    if (pixel.a == 0 || pixel.a == 255) continue;
    const auto divided = [&](int value) {
      return static_cast<std::uint8_t>(std::min((value * 255 + pixel.a / 2) / pixel.a, 255));
    };
    pixel = {divided(pixel.r), divided(pixel.g), divided(pixel.b), pixel.a};
  }
}

}  // namespace

void write_map_png(const MapArt& art, const std::filesystem::path& path, bool with_objects,
                   Executor& executor) {
  const Box frame = frame_of(art.map());
  const Vec2 extent = max(frame.size(), {1, 1});
  if (max(extent.x, extent.y) > longest_side || extent.x * extent.y > most_pixels) {
    throw InputError(
        path.string(), fmt::format("would be {:.0f}x{:.0f} pixels", extent.x, extent.y),
        fmt::format("the limits are {:.0f} pixels a side and {:.0f} in all", longest_side, most_pixels));
  }
  const PixelSize size{static_cast<int>(extent.x), static_cast<int>(extent.y)};
  const int strip_rows = std::min(strip_pixels / size.width, most_strip_rows);
  const MapLook look{.parallax = false, .shows = [&](const Object&) { return with_objects; }};
  constexpr Color clear{0, 0, 0, 0};

  PngWriter png(path, size, PngWriter::Content::tiles);
  Image strip;
  std::vector<Sprite2D> sprites;
  for (int top = 0; top < size.height; top += strip_rows) {
    strip.size = {size.width, std::min(strip_rows, size.height - top)};
    sprites.clear();
    art.draw(Camera2D(frame.low + Vec2{0, static_cast<float>(top)}, strip.size), look, sprites);
    paint_sprites(sprites, clear, clear, strip, executor);
    divide_out_opacity(strip);
    png.add(strip);
  }
  png.finish();
}

}  // namespace muster::tiles
