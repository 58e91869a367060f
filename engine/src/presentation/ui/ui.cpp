#include "muster/ui/ui.hpp"

namespace muster {

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::vector<std::string_view> wrap_text(std::string_view words, float width, const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const auto word_end = [&](std::size_t from) { return std::min(words.find(' ', from), words.size()); };
    std::size_t end = word_end(0);
    while (end < words.size() && text_width(words.substr(0, word_end(end + 1)), style) <= width)
      end = word_end(end + 1);
    lines.push_back(words.substr(0, end));
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return lines;
}

Ui::Ui(const Input& input, Overlay& overlay, PixelSize design)
    : input_(&input), overlay_(&overlay), scale_(scale_for(input.size, design)) {}

void Ui::panel(Box box, Color color) {
  rectangle(box, color, 10);
  covers_mouse_ = covers_mouse_ || hovered(box);
}

void Ui::rectangle(Box box, Color color, float corner_radius) {
  overlay_->add_rectangle({box.low * scale_, box.high * scale_}, color, corner_radius * scale_);
}

void Ui::text(Vec2 at, std::string_view line, TextStyle style) {
  style.size *= scale_;
  overlay_->add_text(at * scale_, line, style);
}

void Ui::line(Vec2 from, Vec2 to, float width, Color color) {
  overlay_->add_line(from * scale_, to * scale_, width * scale_, color);
}

void Ui::circle(Vec2 centre, float radius, Color color) {
  overlay_->add_circle(centre * scale_, radius * scale_, color);
}

void Ui::polygon(std::initializer_list<Vec2> convex, Color color) {
  std::vector<Vec2> corners(convex);
  for (Vec2& corner : corners) corner *= scale_;
  overlay_->add_polygon(corners, color);
}

void Ui::picture(Vec2 centre, const Picture& picture, Color tint) {
  const Vec2 size = picture.size().extent();
  const Vec2 corner = centre * scale_ - size / 2;
  overlay_->add_picture(picture, {{}, size}, box_at({std::round(corner.x), std::round(corner.y)}, size),
                        tint);
}

float Ui::paragraph(Vec2 at, float width, std::string_view words, TextStyle style) {
  constexpr float spacing = 1.25F;
  float height = 0;
  for (const std::string_view row : wrap_text(words, width, style)) {
    text(at + Vec2{0, height}, row, style);
    height += style.size * spacing;
  }
  return height;
}

bool Ui::button(Box box, std::string_view label, Look look) {
  constexpr float radius = 7;
  const bool under_mouse = hovered(box);
  covers_mouse_ = covers_mouse_ || under_mouse;
  if (look.chosen) rectangle(box.grown(2), theme::accent, radius + 2);
  rectangle(box, under_mouse && look.enabled ? theme::control_hovered : theme::control, radius);
  text(box.centre() - Vec2{0, look.text_size / 2}, label,
       {look.text_size, look.enabled ? theme::text : theme::faint.with_alpha(140), Align::centre});
  return under_mouse && look.enabled && input_->pressed(Button::left);
}

}  // namespace muster
