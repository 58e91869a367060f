#include "host/tools/flow_overlay.hpp"

#include "muster/navigation/flow_fields.hpp"
#include "muster/ui/style.hpp"

namespace muster::tools {
namespace {

// Between the world's ground and the picture, whether that is flat or in perspective.
struct GroundView {
  const DrawList& list;
  PixelSize size;

  std::optional<Vec2> pixel_of(Vec2 at) const {
    return list.has_scene() ? list.camera.project({at.x, 0, at.y}, size) : list.fit.to_pixels(at);
  }
  std::optional<Vec2> ground_at(Vec2 pixel) const {
    return list.has_scene() ? list.camera.ground_at(pixel, size) : list.fit.to_field(pixel);
  }
};

void draw_arrows(const Frame& frame, const NavAgent& agent, float cell_size, const GroundView& view,
                 Overlay& overlay) {
  constexpr int spacing = 28;
  constexpr float arrow = 15;
  const Color color = theme::text.with_alpha(150);
  for (int row = spacing / 2; row < frame.uncovered.height; row += spacing) {
    for (int column = spacing / 2; column < frame.uncovered.width; column += spacing) {
      const Vec2 pixel{static_cast<float>(column), static_cast<float>(row)};
      const std::optional<Vec2> at = view.ground_at(pixel);
      const std::optional<Vec2> way = at ? flow_at(frame.world, agent, *at) : std::nullopt;
      const std::optional<Vec2> ahead = way ? view.pixel_of(*at + *way * cell_size) : std::nullopt;
      if (!ahead) continue;
      const Vec2 half = direction_of(*ahead - pixel) * (arrow / 2);
      overlay.add_line(pixel - half, pixel, 1.2F, color);
      overlay.add_polygon(
          std::array{pixel + half, pixel + perpendicular(half) * 0.45F, pixel - perpendicular(half) * 0.45F},
          color);
    }
  }
}

void draw_way(const World& world, const NavAgent& agent, Vec2 at, float cell_size, const GroundView& view,
              Overlay& overlay) {
  constexpr int most_steps = 8000;
  constexpr float shortest_line = 6;
  std::optional<Vec2> drawn_to = view.pixel_of(at);
  for (int step = 0; step < most_steps; ++step) {
    const std::optional<Vec2> way = flow_at(world, agent, at);
    if (!way) return;
    at += *way * (cell_size / 2);
    const std::optional<Vec2> pixel = view.pixel_of(at);
    if (pixel && drawn_to && length(*pixel - *drawn_to) < shortest_line) continue;
    if (pixel && drawn_to) overlay.add_line(*drawn_to, *pixel, 3, theme::accent);
    drawn_to = pixel;
  }
}

}  // namespace

void draw_flow(const Frame& frame, Entity entity, DrawList& list) {
  const auto* grid = frame.world.find_singleton<NavGrid>();
  const std::optional<NavAgent> agent = frame.world.find<NavAgent>(entity);
  const std::optional<Vec2> at = agent ? detail::position_of(frame.world, entity) : std::nullopt;
  if (grid == nullptr || !at) return;
  const GroundView view{list, frame.input.size};
  list.overlay.set_order(std::numeric_limits<float>::max());
  draw_arrows(frame, *agent, grid->cell_size, view, list.overlay);
  draw_way(frame.world, *agent, *at, grid->cell_size, view, list.overlay);
}

}  // namespace muster::tools
