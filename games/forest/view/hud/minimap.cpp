// The whole field in a corner. A click there moves the camera.
#include "forest/view/hud/hud.hpp"

namespace forest {

MapSketch::MapSketch(const FieldLayout& layout, Box box)
    : inside(box),
      centre(layout.play_area().centre()),
      scale(min(box.size().x / layout.play_area().size().y, box.size().y / layout.play_area().size().x)) {}

// z runs to the right, and x upward.
Vec2 MapSketch::place(Vec2 ground) const {
  return clamp(inside.centre() + Vec2{ground.y - centre.y, centre.x - ground.x} * scale, inside);
}

void MapSketch::draw(const Ui& ui, const FieldLayout& layout) const {
  const auto stroke = [&](std::span<const Vec2> line, float radius, Color color) {
    for (std::size_t index = 0; index < line.size(); ++index)
      ui.line(place(line[index > 0 ? index - 1 : 0]), place(line[index]), 2 * radius * scale, color);
  };
  for (const std::vector<Vec2>& road : layout.roads())
    stroke(road, layout.road_half_width(), Color::hex(0x6b6548));
  for (const Obstacle& obstacle : layout.obstacles()) {
    const auto is_shown = [&](Vec2 point) { return layout.play_area().contains(point); };
    if (std::ranges::any_of(obstacle.line, is_shown))
      stroke(obstacle.line, obstacle.radius,
             Color::hex(obstacle.kind == Obstacle::Kind::water ? 0x3f8fb5 : 0xa0a9b0));
  }
  for (std::size_t player = 0; player < layout.grids().size(); ++player) {
    const Vec2 a = place(layout.grids()[player].low);
    const Vec2 b = place(layout.grids()[player].high);
    ui.rectangle({min(a, b), max(a, b)}, team_colors[player % team_count].with_alpha(80));
  }
  ui.circle(place(layout.road().front()), 5, team_colors[0]);
  ui.circle(place(layout.road().back()), 5, team_colors[1]);
}

void show_minimap(Hud& hud) {
  constexpr Box panel{{8, 8}, {198, 98}};
  constexpr std::size_t most_dots = 1200;
  Ui& ui = hud.ui;
  const MapSketch map(hud.layout, panel.grown(-6));
  ui.panel(panel);
  map.draw(ui, hud.layout);

  const std::size_t every = hud.frame.world.count<Unit>() / most_dots + 1;
  hud.frame.world.each([&](Ordinal ordinal, Position position, Team team, With<Unit>) {
    if (ordinal % every == 0)
      ui.rectangle(Box::around(map.place(position.at), {2.4F, 2.4F}), team_colors[team.number]);
  });

  const Vec2 size = hud.frame.input.size.extent();
  const std::array pixels{Vec2{}, Vec2{size.x, 0}, size, Vec2{0, size.y}, Vec2{}};
  for (std::size_t corner = 1; corner < pixels.size(); ++corner) {
    const auto from = hud.field_camera.camera().ground_at(pixels[corner - 1], hud.frame.input.size);
    const auto to = hud.field_camera.camera().ground_at(pixels[corner], hud.frame.input.size);
    if (from && to) ui.line(map.place(*from), map.place(*to), 1, theme::text.with_alpha(150));
  }

  if (ui.clicked(panel)) {
    const Vec2 offset = (ui.mouse() - map.inside.centre()) / map.scale;
    hud.field_camera.look_at(map.centre + Vec2{-offset.y, offset.x});
  }
}

}  // namespace forest
