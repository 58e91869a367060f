#include "muster/draw/overlay.hpp"

#include <cmath>
#include <utility>

namespace muster {

void Overlay::add(Item item) {
  items_.push_back(std::move(item));
  keys_.push_back(key_);
}

void Overlay::add_rectangle(Box box, Color color, float corner_radius) {
  if (!box.empty()) add(Rectangle{box, color, corner_radius});
}

void Overlay::add_text(Vec2 at, std::string_view text, const TextStyle& style) {
  add(Text{at, style, characters_.size(), text.size()});
  characters_ += text;
}

void Overlay::add_line(Vec2 from, Vec2 to, float width, Color color) {
  if (width > 0) add(Line{from, to, width, color});
}

void Overlay::add_circle(Vec2 centre, float radius, Color color) {
  if (radius > 0) add(Ring{centre, 0, radius, color});
}

void Overlay::add_ring(Vec2 centre, float radius, float width, Color color) {
  if (radius >= 0 && width > 0) add(Ring{centre, radius - width / 2, radius + width / 2, color});
}

void Overlay::add_polygon(std::span<const Vec2> convex, Color color) {
  if (convex.size() < 3) return;
  add(Polygon{corners_.size(), convex.size(), color});
  corners_.insert(corners_.end(), convex.begin(), convex.end());
}

void Overlay::add_picture(const Picture& picture, Box from_texels, Box to_pixels, Color tint) {
  add(PicturePart{picture, from_texels, to_pixels, tint});
}

void Overlay::set_order(float key) { key_ = std::isnan(key) ? 0 : key; }

void Overlay::clear() {
  items_.clear();
  keys_.clear();
  characters_.clear();
  corners_.clear();
  caret.reset();
  key_ = 0;
}

std::string_view Overlay::characters(const Text& text) const {
  return std::string_view(characters_).substr(text.first_byte, text.bytes);
}

std::span<const Vec2> Overlay::corners(const Polygon& polygon) const {
  return std::span(corners_).subspan(polygon.first_corner, polygon.corners);
}

}  // namespace muster
