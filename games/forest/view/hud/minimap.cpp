// The whole field in a corner. A click there moves the camera.
#include "forest/view/hud/hud.hpp"

namespace forest {

void show_minimap(Hud& hud) {
  constexpr Box panel{{8, 8}, {198, 98}};
  constexpr std::size_t most_dots = 1200;
  Ui& ui = hud.ui;
  const Box area = hud.layout.play_area();
  const Box inside = panel.grown(-6);
  const float scale = min(inside.size().x / area.size().y, inside.size().y / area.size().x);
  // As the camera starts: z runs to the right, and x upward.
  const auto on_map = [&](Vec2 at) {
    return clamp(inside.centre() + Vec2{at.y - area.centre().y, area.centre().x - at.x} * scale, inside);
  };

  ui.panel(panel);
  const auto road = hud.layout.road();
  for (std::size_t index = 1; index < road.size(); ++index) {
    ui.line(on_map(road[index - 1]), on_map(road[index]), 2 * hud.layout.road_half_width() * scale,
            Color::hex(0x54503c));
  }
  for (std::size_t player = 0; player < hud.layout.grids().size(); ++player) {
    const Vec2 a = on_map(hud.layout.grids()[player].low);
    const Vec2 b = on_map(hud.layout.grids()[player].high);
    ui.rectangle({min(a, b), max(a, b)}, team_colors[player % team_count].with_alpha(80));
  }
  ui.circle(on_map(road.front()), 5, team_colors[0]);
  ui.circle(on_map(road.back()), 5, team_colors[1]);

  const std::size_t every = hud.frame.world.count<Unit>() / most_dots + 1;
  hud.frame.world.each([&](Ordinal ordinal, Position position, Team team, With<Unit>) {
    if (ordinal % every == 0)
      ui.rectangle(Box::around(on_map(position.at), {2.4F, 2.4F}), team_colors[team.number]);
  });

  const Vec2 size = hud.frame.input.size.extent();
  const std::array pixels{Vec2{}, Vec2{size.x, 0}, size, Vec2{0, size.y}, Vec2{}};
  for (std::size_t corner = 1; corner < pixels.size(); ++corner) {
    const auto from = hud.field_camera.camera().ground_at(pixels[corner - 1], hud.frame.input.size);
    const auto to = hud.field_camera.camera().ground_at(pixels[corner], hud.frame.input.size);
    if (from && to) ui.line(on_map(*from), on_map(*to), 1, theme::text.with_alpha(150));
  }

  if (ui.clicked(panel)) {
    const Vec2 offset = (ui.mouse() - inside.centre()) / scale;
    hud.field_camera.look_at(area.centre() + Vec2{-offset.y, offset.x});
  }
}

}  // namespace forest
