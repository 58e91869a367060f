// Samples a whole map into a few pixels, for a minimap.
#include "muster/tile_view/map_art.hpp"

namespace muster::tiles {
namespace {

constexpr Color no_color{0, 0, 0, 0};

Color average_of(const Image& image, Box texels) {
  std::array<std::uint64_t, 4> sums{};
  for (int y = static_cast<int>(texels.low.y); y < static_cast<int>(texels.high.y); ++y) {
    for (int x = static_cast<int>(texels.low.x); x < static_cast<int>(texels.high.x); ++x) {
      const Color texel = image.at(x, y);
      const std::uint64_t weight = texel.a;
      sums = {sums[0] + texel.r * weight, sums[1] + texel.g * weight, sums[2] + texel.b * weight,
              sums[3] + weight};
    }
  }
  if (sums[3] == 0) return no_color;
  const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / sums[3]); };
  // A tile that covers half of its picture, as a tree or a diamond does, counts as filling its cell.
  const float cover = 2 * static_cast<float>(sums[3]) / (texels.size().x * texels.size().y);
  return {mean(0), mean(1), mean(2), static_cast<std::uint8_t>(min(cover, 255))};
}

class LayerSampler {
 public:
  explicit LayerSampler(const MapArt& art) : art_(&art), averages_(art.map().tiles.size()) {}

  Color at(const Layer& layer, Vec2 point) {
    point -= layer.style.offset;
    return layer.image ? in_image(layer, point - art_->map().layout.origin) : in_tiles(layer, point);
  }

 private:
  Color in_image(const Layer& layer, Vec2 point) const {
    const Image& image = art_->picture(*layer.image).image();
    const auto texel = [](float place, int size, bool repeats) {
      const int whole = static_cast<int>(std::floor(place));
      return repeats ? (whole % size + size) % size : whole;
    };
    const Cell place{texel(point.x, image.size.width, layer.repeat_x),
                     texel(point.y, image.size.height, layer.repeat_y)};
    return CellRange{{}, {image.size.width, image.size.height}}.contains(place) ? image.at(place.x, place.y)
                                                                                : no_color;
  }

  Color in_tiles(const Layer& layer, Vec2 point) {
    const Layout& layout = art_->map().layout;
    TileRef tile;
    float nearest = std::numeric_limits<float>::max();
    layout.for_each_cell({point, point}, layer.grid.range(), [&](Cell cell) {
      const float distance = distance_squared(layout.box_of(cell).centre(), point);
      if (distance < nearest) tile = layer.grid.at(cell);
      nearest = min(nearest, distance);
    });
    if (!tile) return no_color;
    std::optional<Color>& average = averages_[tile.index()];
    const Tile& shown = art_->frame_of(tile, 0);
    if (!average) average = average_of(art_->picture(shown.image).image(), shown.texels);
    return *average;
  }

  const MapArt* art_;
  std::vector<std::optional<Color>> averages_;
};

}  // namespace

Image overview(const MapArt& art, PixelSize size, Color background) {
  const Map& map = art.map();
  Image image{size, std::vector<Color>(static_cast<std::size_t>(size.width) * size.height, background)};
  LayerSampler sampler(art);
  for (const Layer& layer : map.layers) {
    if (!layer.style.visible || layer.style.blend != BlendMode::normal || layer.kind == Layer::Kind::objects)
      continue;
    const Color tint = layer.style.tint;
    const auto tinted = [](int value, int factor) { return static_cast<std::uint8_t>(value * factor / 255); };
    Color* pixel = image.pixels.data();
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x, ++pixel) {
        const Color seen = sampler.at(layer, {(static_cast<float>(x) + 0.5F) / size.extent().x * map.size.x,
                                              (static_cast<float>(y) + 0.5F) / size.extent().y * map.size.y});
        *pixel = lerp(*pixel, {tinted(seen.r, tint.r), tinted(seen.g, tint.g), tinted(seen.b, tint.b)},
                      layer.style.opacity * static_cast<float>(tinted(seen.a, tint.a)) / 255);
      }
    }
  }
  return image;
}

}  // namespace muster::tiles
