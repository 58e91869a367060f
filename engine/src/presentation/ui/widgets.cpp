#include "muster/ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace muster {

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

void LineEdit::show(Ui& ui, Box box, float text_size) {
  ui.row(box, {}, [&] { ui.text_field(*this, {Align::right, false, false, text_size, Ui::fill}); });
}

}  // namespace muster
