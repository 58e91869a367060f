// Buttons, and the controls that are made of them.
#include <cmath>

#include "presentation/ui/passes.hpp"

namespace muster {
namespace {

// On each side of a caption, in a control that is as wide as its content.
constexpr float caption_margin = 12;

}  // namespace

Box Ui::place_control(const ButtonStyle& style, float content_width) {
  return place({style.width, style.height}, {content_width + 2 * caption_margin, theme.control_height});
}

TextStyle Ui::caption_style(const ButtonStyle& style) const {
  return {style.text_size > 0 ? style.text_size : theme.text_size, theme.text, Align::centre,
          theme.bold_controls};
}

// Draws a control's backing, and returns the style of its caption.
TextStyle Ui::draw_control(Box box, const ButtonStyle& style, const Response& response) const {
  ControlColors colors = response.hovered ? theme.hovered : theme.control;
  if (style.chosen) colors = theme.chosen;
  if (response.hovered) colors.fill = theme.hovered.fill;
  if (response.focused) colors = theme.focused;

  const float radius = theme.control_radius;
  if (colors.ring) rectangle(box.grown(theme.ring_width), *colors.ring, radius + theme.ring_width);
  if (colors.edge) {
    framed(box, colors.fill, *colors.edge, radius);
  } else {
    rectangle(box, colors.fill, radius);
  }
  TextStyle caption = caption_style(style);
  caption.color = style.enabled ? colors.text : theme.faint.with_alpha(140);
  return caption;
}

void Ui::draw_caption(Box box, std::string_view caption, const TextStyle& style) const {
  text(box.centre() - Vec2{0, style.size / 2}, caption, style, box.size().x - 4);
}

bool Ui::button(Box box, std::string_view caption, const ButtonStyle& style) {
  const Response response = respond(box, {}, style.enabled);
  draw_caption(box, caption, draw_control(box, style, response));
  return response.pressed();
}

bool Ui::button(std::string_view caption, const ButtonStyle& style) {
  return button(place_control(style, width_of(caption, caption_style(style))), caption, style);
}

bool Ui::card(const UiLayout& layout, const ButtonStyle& style, Body body) {
  Response response;
  const auto centred = [&] {
    const ScopedValue no_keys(menu_, nullptr);
    space();
    column({.gap = layout.gap, .align = layout.align}, body);
    space();
  };
  UiLayout outer = layout;
  outer.gap = 0;
  arrange(false, nullptr, outer, centred, [&](Box box) {
    response = respond(box, {}, style.enabled);
    draw_control(box, style, response);
  });
  return response.pressed();
}

bool Ui::selectable(const UiLayout& layout, Body body) {
  Response response;
  const auto items = [&] {
    const ScopedValue no_keys(menu_, nullptr);
    body();
  };
  arrange(true, nullptr, layout, items, [&](Box box) {
    response = respond(box, {});
    if (response.hovered || response.focused) rectangle(box, theme.control.fill, layout.radius.value_or(4));
  });
  return response.pressed();
}

bool Ui::toggle(std::string_view caption, bool& on, const ButtonStyle& style, std::string_view on_word,
                std::string_view off_word) {
  const std::string when_on = (std::string(caption) + ' ').append(on_word);
  const std::string when_off = (std::string(caption) + ' ').append(off_word);
  // It keeps the width of the longer text, so that nothing moves when it flips.
  const Box box = place_control(
      style, max(width_of(when_on, caption_style(style)), width_of(when_off, caption_style(style))));
  if (!button(box, on ? when_on : when_off, style)) return false;
  on = !on;
  return true;
}

bool Ui::choice(std::size_t& chosen, const std::vector<std::string>& captions, const ButtonStyle& style) {
  if (captions.empty()) return false;
  const auto count = static_cast<float>(captions.size());
  const float gap = theme.gap / 2 + theme.ring_width;
  float widest = 0;
  for (const std::string& caption : captions) widest = max(widest, width_of(caption, caption_style(style)));
  const Box box = place_control(style, widest + (count - 1) * (widest + 2 * caption_margin + gap));
  const Response whole = respond(box, {Control::Kind::arrows}, style.enabled);

  // With none chosen, the focus shows on the first.
  const std::size_t current = chosen < captions.size() ? chosen : 0;
  std::optional<std::size_t> picked;
  if (const int way = key_step(input(), MenuKey::left, MenuKey::right);
      whole.entered || (whole.focused && way != 0))
    picked = wrapped_step(current, way, captions.size());
  const float pitch = (box.size().x + gap) / count;
  for (std::size_t index = 0; index < captions.size(); ++index) {
    const Box cell =
        box_at(box.low + Vec2{pitch * static_cast<float>(index), 0}, {pitch - gap, box.size().y});
    ButtonStyle look = style;
    look.chosen = index == chosen;
    const Response response{.hovered = whole.hovered && hovered(cell),
                            .focused = whole.focused && index == current};
    draw_caption(cell, captions[index], draw_control(cell, look, response));
    if (response.hovered && whole.clicked) picked = index;
  }
  chosen = picked.value_or(chosen);
  return picked.has_value();
}

int Ui::stepper(std::string_view caption, std::string_view value, const ButtonStyle& style) {
  constexpr float arrow_width = 20;
  constexpr float arrow_reach = 24;  // how near a click must be to the left arrow to step back
  constexpr float caption_inset = 16;
  const TextStyle name{caption_style(style).size - 2, theme.faint};
  const float name_width = caption.empty() ? 0 : width_of(caption, name) + caption_inset;
  const Box box = place_control(style, name_width + width_of(value, caption_style(style)) + 2 * arrow_width);
  const Response response = respond(box, {Control::Kind::arrows}, style.enabled);
  const TextStyle letters = draw_control(box, style, response);

  // Steppers of one width have their arrows in line, unless a caption is long.
  const float left = caption.empty() ? 8 : max(name_width, std::round(0.35F * box.size().x));
  const Box back = box_at(box.low + Vec2{left, 0}, {arrow_width, box.size().y});
  const Box on = box_at({box.high.x - 8 - arrow_width, box.low.y}, back.size());
  text({box.low.x + caption_inset, box.centre().y - name.size / 2}, caption, name);
  draw_caption(back, "◂", letters);
  draw_caption(on, "▸", letters);
  draw_caption({{back.high.x, box.low.y}, {on.low.x, box.high.y}}, value, letters);

  if (response.clicked) return std::abs(mouse().x - back.centre().x) < arrow_reach ? -1 : 1;
  if (response.entered) return 1;
  return response.focused ? key_step(input(), MenuKey::left, MenuKey::right) : 0;
}

}  // namespace muster
