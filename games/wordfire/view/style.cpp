#include "wordfire/view/canvas.hpp"

namespace wordfire {

Picture glow_picture() {
  constexpr int side = 256;
  constexpr float radius = side / 2.0F;
  Image image{{side, side}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 offset{static_cast<float>(x) + 0.5F - radius, static_cast<float>(y) + 0.5F - radius};
      const float nearness = max(1 - length(offset) / radius, 0);
      image.pixels.push_back(faded(Color::hex(0xffffff), nearness * nearness));
    }
  }
  return Picture(std::move(image));
}

Canvas::Canvas(Overlay& overlay, PixelSize window, const Picture& glow)
    : overlay_(&overlay),
      glow_(&glow),
      fit_(fit_field(window)),
      window_{fit_.to_field({}), fit_.to_field(window.extent())} {}

Canvas Canvas::shifted(Vec2 offset) const {
  Canvas moved = *this;
  moved.fit_.corner += offset * fit_.scale;
  return moved;
}

void Canvas::rectangle(Box box, Color color, float corner_radius) const {
  overlay_->add_rectangle({fit_.to_pixels(box.low), fit_.to_pixels(box.high)}, color,
                          corner_radius * fit_.scale);
}

void Canvas::framed(Box box, Color fill, Color edge, float corner_radius) const {
  rectangle(box, edge, corner_radius);
  rectangle(box.grown(-max(std::round(fit_.scale), 1) / fit_.scale), fill, corner_radius - 1);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Color color) const {
  overlay_->add_line(fit_.to_pixels(from), fit_.to_pixels(to), width * fit_.scale, color);
}

void Canvas::circle(Vec2 centre, float radius, Color color) const {
  overlay_->add_circle(fit_.to_pixels(centre), radius * fit_.scale, color);
}

void Canvas::ring(Vec2 centre, float radius, float width, Color color) const {
  overlay_->add_ring(fit_.to_pixels(centre), radius * fit_.scale, width * fit_.scale, color);
}

void Canvas::polygon(std::span<const Vec2> convex, Color color) const {
  std::vector<Vec2> corners(convex.begin(), convex.end());
  for (Vec2& corner : corners) corner = fit_.to_pixels(corner);
  overlay_->add_polygon(corners, color);
}

void Canvas::glow(Vec2 centre, float radius, Color color) const {
  const Vec2 at = fit_.to_pixels(centre);
  overlay_->add_picture(*glow_, {{}, glow_->size().extent()}, Box{at, at}.grown(radius * fit_.scale), color);
}

void Canvas::text(Vec2 at, std::string_view line, TextStyle style, float most_width) const {
  const float full_size = style.size;
  if (const float width = width_of(line, style); width > most_width) {
    style.size = std::floor(full_size * most_width / width);
  }
  at.y += (full_size - style.size) / 2;
  style.size *= fit_.scale;
  overlay_->add_text(fit_.to_pixels(at), line, style);
}

float Canvas::width_of(std::string_view line, TextStyle style) const {
  style.size *= fit_.scale;
  return text_width(line, style) / fit_.scale;
}

}  // namespace wordfire
