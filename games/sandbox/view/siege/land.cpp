#include "sandbox/view/siege/land.hpp"

#include "battle/view/figure.hpp"

namespace sandbox {
namespace {

// They are only for the eye, and the ground that can be built on is level.
HeightMap rolling_hills() {
  constexpr std::int32_t corners = 65;
  constexpr float spacing = static_cast<float>(siege_map_side) / (corners - 1);
  std::vector<float> heights;
  GridBox{{}, {corners, corners}}.each([&](GridCell corner) {
    const Vec2 at = Vec2{static_cast<float>(corner.x), static_cast<float>(corner.y)} * spacing - keep_point;
    const float outside =
        max(std::abs(at.x), std::abs(at.y)) - static_cast<float>(building_ground.columns()) / 2 - spacing;
    const float swell = 3.5F * std::sin(at.x / 19 + 2 * std::sin(at.y / 47)) * std::sin(at.y / 16 + 1) +
                        2.5F * std::sin((at.x + at.y) / 37);
    heights.push_back(swell * clamp(outside / 24, 0, 1));
  });
  return {{corners, corners}, std::move(heights)};
}

}  // namespace

std::size_t Land::texel_at(Vec2 at) {
  const Vec2 texel = clamp(at / cells_a_texel, {{}, {side - 1, side - 1}});
  return static_cast<std::size_t>(texel.y) * side + static_cast<std::size_t>(texel.x);
}

void Land::stain(Vec2 at) {
  std::uint8_t& stain = stains_[texel_at(at)];
  stain = static_cast<std::uint8_t>(std::min(stain + 3, 150));
}

Land::Land()
    : grass_{{side, side}, {}},
      ground_{.area = {{}, {siege_map_side, siege_map_side}}, .hills = rolling_hills()} {
  GridBox{{}, {side, side}}.each([&](GridCell texel) {
    const float speckle = Random(0, 0, grass_.pixels.size(), 0).fraction();
    grass_.pixels.push_back(
        building_ground.contains(GridCell{texel.x * cells_a_texel, texel.y * cells_a_texel})
            ? lerp(Color::hex(0x5f8450), Color::hex(0x678b55), speckle)
            : lerp(Color::hex(0x4c7048), Color::hex(0x53774b), speckle));
  });
}

Image Land::paint_ground() const {
  Image image = grass_;
  for (std::size_t texel = 0; texel < stains_.size(); ++texel)
    image.pixels[texel] =
        lerp(image.pixels[texel], Color::hex(0x4a3526), static_cast<float>(stains_[texel]) / 190);
  return image;
}

Image Land::paint_fog(const World& world) {
  const auto* fog = world.find_singleton<FogOfWar>();
  const auto& grid = world.singleton<NavGrid>();
  const DefendersSight sees(world);
  Image image{{side, side}, {}};
  GridBox{{}, {side, side}}.each([&](GridCell texel) {
    const GridCell cell{texel.x * cells_a_texel, texel.y * cells_a_texel};
    // Nobody sees into rock, but it should not look like a hole.
    const bool explored =
        grid.at(cell) == NavCell::wall || (fog != nullptr && fog->is_explored(defenders, cell));
    image.pixels.push_back(Color::hex(sees(cell) ? 0xffffff : explored ? 0xaab0c0 : 0x747c98));
  });
  return image;
}

void Land::paint_minimap(const World& world) {
  const auto& grid = world.singleton<NavGrid>();
  Image image = ground_.picture->image();
  GridBox{{}, {side, side}}.each([&](GridCell texel) {
    Color& color = image.pixels[texel.y * side + texel.x];
    color = lerp(Color::hex(0x121a24), color,
                 static_cast<float>(ground_.fog->image().at(texel.x, texel.y).r) / 255);
    if (grid.at({texel.x * cells_a_texel, texel.y * cells_a_texel}) == NavCell::wall)
      color = Color::hex(0x5b636d);
  });
  // Scouts report the horde, so the minimap shows it through the fog.
  world.each(
      [&](Position position, Team team) { image.pixels[texel_at(position.at)] = team_colors[team.number]; });
  world.each([&](Position position, With<Building>) {
    // The minimap has fewer pixels than texels, and would lose a wall that is one texel thin.
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
      image.pixels[texel_at(position.at + corner)] = Color::hex(0xf2ead3);
  });
  minimap_.emplace(std::move(image));
}

void Land::draw(const World& world, DrawList& list) {
  constexpr std::uint64_t ticks_between_paintings = 30;
  if (const std::uint64_t tick = world.singleton<Clock>().tick;
      !minimap_ || tick - painted_at_ >= ticks_between_paintings) {
    painted_at_ = tick;
    const auto update = [](std::optional<Picture>& picture, Image image) {
      if (!picture || picture->image().pixels != image.pixels) picture.emplace(std::move(image));
    };
    update(ground_.picture, paint_ground());
    update(ground_.fog, paint_fog(world));
    paint_minimap(world);
  }
  list.ground = ground_;
  rocks_.draw(world.singleton<NavGrid>(), list);
}

}  // namespace sandbox
