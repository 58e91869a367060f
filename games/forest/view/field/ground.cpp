#include "forest/view/field/ground.hpp"

#include "battle/view/figure.hpp"

namespace forest {
namespace {

constexpr float finest_texel = 1.F / 8;
constexpr float most_texels_across = 1500;

// Smooth noise, from 0 to 1, and repeating every 64.
class Noise {
 public:
  Noise() {
    Random random(1, 0, 0, 0);
    for (float& value : values_) value = random.fraction();
  }

  float operator()(Vec2 at) const {
    const Vec2 corner{std::floor(at.x), std::floor(at.y)};
    const auto value = [&](int x, int y) {
      return values_[((static_cast<int>(corner.y) + y) & (period - 1)) * period +
                     ((static_cast<int>(corner.x) + x) & (period - 1))];
    };
    const auto blend = [](float from, float to, float part) {
      return from + (to - from) * part * part * (3 - 2 * part);
    };
    const Vec2 part = at - corner;
    return blend(blend(value(0, 0), value(1, 0), part.x), blend(value(0, 1), value(1, 1), part.x), part.y);
  }

 private:
  static constexpr int period = 64;
  std::array<float, std::size_t{period} * period> values_{};
};

// The signed distance, which is negative inside.
float distance_to_edge(Box box, Vec2 at) {
  const Vec2 beyond = max(box.low - at, at - box.high);
  return max(beyond.x, beyond.y);
}

Color land_at(const FieldLayout& layout, const Noise& noise, Vec2 at) {
  const float patches = noise(at / 9);
  const float grain = noise(Vec2{at.x + at.y, at.x - at.y} / 3.1F);
  const Color color = lerp(Color::hex(0x4b8a3f), Color::hex(0x74ad4c), patches * 0.75F + grain * 0.25F);

  const float off_road =
      layout.distance_to_road(at) - layout.road_half_width() + (noise(at / 2) - 0.5F) * 1.6F;
  const Color earth = lerp(Color::hex(0xb39a66), Color::hex(0xcbb581), patches * 0.6F + grain * 0.4F);
  const Color dry = lerp(earth, lerp(Color::hex(0x7d8a45), color, off_road), off_road * 4 + 1);
  const float ashore = layout.distance_to(Obstacle::Kind::water, at) + (grain - 0.5F) * 0.8F;
  if (ashore > 1) return dry;
  const Color water =
      lerp(Color::hex(0x7fc4cf), lerp(Color::hex(0x2f7fa8), Color::hex(0x4a9cc0), grain), -ashore / 1.8F);
  return lerp(water, lerp(Color::hex(0x8a7a50), dry, ashore), ashore * 5 + 1);
}

Color with_grids(const FieldLayout& layout, Vec2 at, float texel, Color land) {
  constexpr float border = 0.45F;
  for (std::size_t player = 0; player < layout.grids().size(); ++player) {
    const float outside = distance_to_edge(layout.grids()[player], at);
    if (outside > border + texel) continue;
    const Color team = team_colors[player % team_count];
    const std::optional<PlayerCell> place = layout.cell_under(at);
    if (!place) return lerp(team, land, (outside - border) / texel);
    const Color floor =
        lerp(Color::hex(0xd6cfb4), team, (place->cell.column + place->cell.row) % 2 == 0 ? 0.08F : 0.16F);
    return lerp(lerp(team, Color::hex(0x30302a), 0.3F), floor,
                -distance_to_edge(layout.box_of(*place), at) / max(texel * 1.3F, 0.15F));
  }
  return land;
}

}  // namespace

Image paint_ground(const FieldLayout& layout, Box area) {
  const Vec2 size = area.size();
  const float texel = max(finest_texel, max(size.x, size.y) / most_texels_across);
  Image image{{static_cast<int>(size.x / texel) + 1, static_cast<int>(size.y / texel) + 1}, {}};
  const Vec2 step{size.x / image.size.extent().x, size.y / image.size.extent().y};
  const Noise noise;
  for (int row = 0; row < image.size.height; ++row) {
    for (int column = 0; column < image.size.width; ++column) {
      constexpr float fade = 22;
      const Vec2 at = area.low + Vec2{(static_cast<float>(column) + 0.5F) * step.x,
                                      (static_cast<float>(row) + 0.5F) * step.y};
      image.pixels.push_back(lerp(deep_forest, with_grids(layout, at, texel, land_at(layout, noise, at)),
                                  -distance_to_edge(area, at) / fade));
    }
  }
  return image;
}

}  // namespace forest
