// A Ui's units, and drawing in them.
#include <cmath>

#include "presentation/ui/passes.hpp"

namespace muster {

Ui::Ui(const Input& input, Overlay& overlay, PixelSize design, PixelSize least)
    : input_(&input),
      idle_(input.untouched()),
      overlay_(&overlay),
      fit_{min(scale_for(input.size, design) * input.interface_scale,
               max(scale_for(input.size, least), scale_for(input.size, design))),
           {}} {}

Ui Ui::in_field(const Input& input, Overlay& overlay, const Fit& fit) {
  Ui ui(input, overlay);
  ui.fit_ = fit;
  return ui;
}

Ui Ui::shifted(Vec2 offset) const {
  Ui moved = *this;
  moved.fit_.corner += offset * scale();
  return moved;
}

bool Ui::hovered(Box box) const {
  const Vec2 at = mouse();
  return !measuring_ && box.contains(at) && at.x < box.high.x && at.y < box.high.y;
}

void Ui::set_order(float key) const {
  if (!measuring_) overlay_->set_order(key);
}

void Ui::rectangle(Box box, Color color, float corner_radius) const {
  if (measuring_) return;
  overlay_->add_rectangle({fit_.to_pixels(box.low), fit_.to_pixels(box.high)}, color,
                          corner_radius * scale());
}

void Ui::framed(Box box, Color inside, Color edge, float corner_radius) const {
  rectangle(box, edge, corner_radius);
  // A whole number of pixels, so that all four sides are equally thick.
  rectangle(box.grown(-max(std::round(scale()), 1) / scale()), inside, corner_radius - 1);
}

void Ui::line(Vec2 from, Vec2 to, float width, Color color) const {
  if (!measuring_) overlay_->add_line(fit_.to_pixels(from), fit_.to_pixels(to), width * scale(), color);
}

void Ui::circle(Vec2 centre, float radius, Color color) const {
  if (!measuring_) overlay_->add_circle(fit_.to_pixels(centre), radius * scale(), color);
}

void Ui::ring(Vec2 centre, float radius, float width, Color color) const {
  if (!measuring_) overlay_->add_ring(fit_.to_pixels(centre), radius * scale(), width * scale(), color);
}

void Ui::polygon(std::span<const Vec2> convex, Color color) const {
  if (measuring_) return;
  std::vector<Vec2> corners(convex.begin(), convex.end());
  for (Vec2& corner : corners) corner = fit_.to_pixels(corner);
  overlay_->add_polygon(corners, color);
}

void Ui::picture(Vec2 centre, const Picture& picture, Color tint) const {
  if (measuring_) return;
  const Vec2 size = picture.size().extent();
  const Vec2 corner = fit_.to_pixels(centre) - size / 2;
  overlay_->add_picture(picture, {{}, size}, box_at({std::round(corner.x), std::round(corner.y)}, size),
                        tint);
}

void Ui::image(Box box, const Picture& picture, Color tint, std::optional<Box> texels) const {
  if (measuring_) return;
  overlay_->add_picture(picture, texels.value_or(Box{{}, picture.size().extent()}),
                        {fit_.to_pixels(box.low), fit_.to_pixels(box.high)}, tint);
}

void Ui::text(Vec2 at, std::string_view line, TextStyle style) const {
  style.size *= scale();
  if (!measuring_) overlay_->add_text(fit_.to_pixels(at), line, style);
}

void Ui::text(Vec2 at, std::string_view line, TextStyle style, float max_width) const {
  if (measuring_) return;
  const float full_size = style.size;
  if (const float width = width_of(line, style); width > max(max_width, 0))
    style.size = max(std::floor(full_size * max_width / width), 1);
  text(at + Vec2{0, (full_size - style.size) / 2}, line, style);
}

float Ui::width_of(std::string_view line, TextStyle style) const {
  style.size *= scale();
  return text_width(line, style) / scale();
}

}  // namespace muster
