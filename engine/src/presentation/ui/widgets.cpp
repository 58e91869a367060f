#include "muster/ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace muster {
namespace {

void drop_last_character(std::string& text) {
  const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; };
  while (!text.empty() && continues(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

}  // namespace

std::string shortened(std::string_view line, float width, const TextStyle& style) {
  if (text_width(line, style) <= width) return std::string(line);
  const auto surely_enough = static_cast<std::size_t>(max(width, 0) / style.size * 8);
  std::string start(line.substr(0, surely_enough));
  do {
    drop_last_character(start);
  } while (!start.empty() && text_width(start + "…", style) > width);
  return start + "…";
}

std::optional<Vec2> Drag::follow(const Ui& ui, Box box) {
  const Input& input = ui.input();
  if (input.pressed(Button::left)) active_ = ui.hovered(box);
  if (!active_) return std::nullopt;
  // The frame of letting go still counts, since the mouse may have moved in it.
  active_ = input.held(Button::left);
  const Vec2 inside = clamp(ui.mouse(), box) - box.low;
  return Vec2{inside.x / box.size().x, inside.y / box.size().y};
}

RowList::Shown RowList::show(Ui& ui, Box box, std::size_t rows, float row_height) {
  constexpr float bar_width = 10;
  constexpr float rows_a_notch = 3;
  const auto room = static_cast<std::size_t>(max(box.size().y / row_height, 1));
  const auto last_first = static_cast<double>(rows - std::min(rows, room));
  if (ui.hovered(box)) first_ -= static_cast<double>(ui.input().wheel * rows_a_notch);
  const Box track{{box.high.x - bar_width, box.low.y}, box.high};
  const float thumb = max(box.size().y * static_cast<float>(room) / static_cast<float>(rows + 1), 24);
  if (const std::optional<Vec2> at = drag_.follow(ui, track); at && rows > room)
    first_ = last_first * static_cast<double>((at->y * box.size().y - thumb / 2) / (box.size().y - thumb));
  first_ = std::clamp(first_, 0.0, last_first);

  if (rows > room) {
    const float top = (box.size().y - thumb) * static_cast<float>(first_ / last_first);
    ui.rectangle({track.low + Vec2{4, 0}, track.high}, theme::control, 3);
    ui.rectangle(box_at(track.low + Vec2{4, top}, {bar_width - 4, thumb}), theme::faint, 3);
  }
  const auto first = static_cast<std::size_t>(first_);
  return {first, std::min(first + room, rows),
          box_at(box.low, {box.size().x - (rows > room ? bar_width + 1 : 0), row_height})};
}

bool LineEdit::type(std::string_view keys) {
  constexpr std::size_t most_bytes = 64;
  for (const char key : keys) {
    if (key == '\n') return true;
    if (std::exchange(selected_, false)) text_.clear();
    if (key != '\b') text_ += key;
    if (key == '\b' || text_.size() > most_bytes) drop_last_character(text_);
  }
  return false;
}

void LineEdit::show(Ui& ui, Box box, float text_size, Look look) const {
  const TextStyle style{text_size, theme::text};
  std::string dots;
  for (std::string left = look.secret ? text_ : ""; !left.empty(); drop_last_character(left)) dots += "•";
  const std::string shown = shortened(look.secret ? dots : text_, box.size().x - 12, style);
  const float width = text_width(shown, style);
  const Vec2 start{look.align == Align::left ? box.low.x + 6 : box.high.x - 6 - width,
                   box.centre().y - text_size / 2};
  ui.rectangle(box, look.focused ? theme::accent : theme::control_hovered, 4);
  ui.rectangle(box.grown(-1), theme::panel.with_alpha(255), 3);
  if (look.focused && selected_) ui.rectangle(box_at(start, {width, text_size}), theme::control_hovered);
  ui.text(start, shown, style);
  if (look.focused) ui.rectangle(box_at(start + Vec2{width + 1, 0}, {1.5F, text_size}), theme::accent);
}

}  // namespace muster
