#include "sandbox/view/siege/land.hpp"

#include "battle/view/figure.hpp"

namespace sandbox {

std::size_t Land::texel_at(Vec2 at) {
  const Vec2 texel = clamp(at / cells_a_texel, {{}, {side - 1, side - 1}});
  return static_cast<std::size_t>(texel.y) * side + static_cast<std::size_t>(texel.x);
}

void Land::stain(Vec2 at) {
  std::uint8_t& stain = stains_[texel_at(at)];
  stain = static_cast<std::uint8_t>(std::min(stain + 3, 150));
}

Image Land::paint_ground(const World& world) const {
  const auto* fog = world.find_singleton<FogOfWar>();
  const DefendersSight sees(world);
  Image image{{side, side}, {}};
  image.pixels.reserve(stains_.size());
  GridBox{{}, {side, side}}.each([&](GridCell texel) {
    const GridCell cell{texel.x * cells_a_texel, texel.y * cells_a_texel};
    const float speckle = Random(0, 0, image.pixels.size(), 0).fraction();
    Color color = building_ground.contains(cell) ? lerp(Color::hex(0x5f8450), Color::hex(0x678b55), speckle)
                                                 : lerp(Color::hex(0x486b46), Color::hex(0x4f7249), speckle);
    color = lerp(color, Color::hex(0x4a3526), static_cast<float>(stains_[image.pixels.size()]) / 190);
    const bool explored = fog != nullptr && fog->is_explored(defenders, cell);
    image.pixels.push_back(lerp(color, Color::hex(0x121a24), sees(cell) ? 0 : explored ? 0.45F : 0.68F));
  });
  return image;
}

void Land::draw(const World& world, DrawList& list) {
  constexpr std::uint64_t ticks_between_paintings = 30;
  const auto& grid = world.singleton<NavGrid>();
  if (const std::uint64_t tick = world.singleton<Clock>().tick;
      !ground_ || tick - painted_at_ >= ticks_between_paintings) {
    painted_at_ = tick;
    Image image = paint_ground(world);
    if (!ground_ || ground_->image().pixels != image.pixels) ground_.emplace(image);

    GridBox{{}, {side, side}}.each([&](GridCell texel) {
      const NavCell cell = grid.at({texel.x * cells_a_texel, texel.y * cells_a_texel});
      if (cell == NavCell::wall) image.pixels[texel.y * side + texel.x] = Color::hex(0x5b636d);
    });
    // Scouts report the horde, so the minimap shows it through the fog.
    world.each([&](Position position, Team team) {
      image.pixels[texel_at(position.at)] = team_colors[team.number];
    });
    world.each([&](Position position, With<Building>) {
      // The minimap has fewer pixels than texels, and would lose a wall that is one texel thin.
      for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
        image.pixels[texel_at(position.at + corner)] = Color::hex(0xf2ead3);
    });
    minimap_.emplace(std::move(image));
  }
  list.ground = {grid.area(), {}, ground_};
  rocks_.draw(grid, list);
}

}  // namespace sandbox
