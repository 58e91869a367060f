// Lists that scroll, and dragging.
#include <algorithm>

#include "presentation/ui/passes.hpp"

namespace muster {
namespace {

constexpr float scroll_bar_width = 10;

// The row that Page Up, Page Down, Home and End move the selection to, if one was pressed.
std::optional<std::size_t> row_after_jump(const Input& input, std::size_t row, std::size_t rows,
                                          std::size_t page) {
  if (input.pressed(Key::home)) return 0;
  if (input.pressed(Key::end)) return rows - 1;
  if (input.pressed(Key::page_up)) return row - std::min(row, page);
  if (input.pressed(Key::page_down)) return std::min(row + page, rows - 1);
  return std::nullopt;
}

}  // namespace

std::optional<Vec2> Drag::follow(const Ui& ui, Box box) {
  if (ui.measuring()) return std::nullopt;
  const Input& input = ui.input();
  if (input.pressed(Button::left)) active_ = ui.hovered(box);
  if (!active_) return std::nullopt;
  // The frame of letting go still counts, since the mouse may have moved in it.
  active_ = input.held(Button::left);
  const Vec2 inside = clamp(ui.mouse(), box) - box.low;
  return Vec2{inside.x / box.size().x, inside.y / box.size().y};
}

// Moves the selection and the view, of which `room` rows show. Returns whether it drew a scroll bar.
bool Ui::scroll(ListState& state, Box box, std::size_t rows, std::size_t room, bool focused) {
  constexpr float rows_a_notch = 3;
  constexpr float shortest_thumb = 24;
  const auto page = static_cast<double>(room);
  state.selected_ = std::min(state.selected_, rows - 1);
  if (focused) {
    if (const auto row = row_after_jump(*input_, state.selected_, rows, room)) state.select(*row);
  } else if (menu_ == nullptr || !menu_->focus_is(Control::Kind::list)) {
    state.first_ += page * key_step(*input_, Key::page_up, Key::page_down);
  }
  if (hovered(box)) state.first_ -= static_cast<double>(input_->wheel * rows_a_notch);
  if (const auto row = static_cast<double>(state.selected_); std::exchange(state.reveal_, false))
    state.first_ = std::clamp(state.first_, row + 1 - page, row);
  if (rows <= room) {
    state.first_ = 0;
    return false;
  }

  const auto last_first = static_cast<double>(rows - room);
  const Box track{{box.high.x - scroll_bar_width, box.low.y}, box.high};
  const float height = box.size().y;
  const float thumb =
      max(height * static_cast<float>(room) / static_cast<float>(rows + 1), min(shortest_thumb, height / 2));
  if (const std::optional<Vec2> at = state.bar_.follow(*this, track))
    state.first_ = last_first * static_cast<double>((at->y * height - thumb / 2) / (height - thumb));
  state.first_ = std::clamp(state.first_, 0.0, last_first);

  const float top = (height - thumb) * static_cast<float>(state.first_ / last_first);
  rectangle({track.low + Vec2{4, 0}, track.high}, theme.control.fill, 3);
  rectangle(box_at(track.low + Vec2{4, top}, {scroll_bar_width - 4, thumb}), theme.faint, 3);
  return true;
}

// In a menu, a row's controls are a small menu of their own. Returns whether the mouse selects the row.
bool Ui::list_row(ListState& state, Box box, bool focused, Body body) {
  const auto declare = [&] { row(box, {}, body); };
  if (menu_ == nullptr) {
    declare();
    return clicked(box);
  }
  Menu keys;
  keys.follows_mouse = menu_->follows_mouse;
  keys.enter = menu_->enter;
  const ScopedValue inside(menu_, &keys);
  if (focused) find_controls(declare);
  if (!keys.controls.empty()) {
    keys.focus_before = std::min(state.column_, keys.controls.size() - 1);
    keys.focus = state.column_ =
        keys.after_left_or_right(*keys.focus_before, key_step(*input_, MenuKey::left, MenuKey::right));
  } else if (focused) {
    rectangle(box, theme.control.fill, 4);
  }
  declare();
  state.column_ = keys.pointed_at.value_or(state.column_);
  return keys.pointed_at || clicked(box);
}

Box Ui::list(ListState& state, const ListLayout& layout, FunctionRef<void(std::size_t row)> show_row) {
  const float pitch = max(layout.row_height + layout.gap, 1);
  const auto rows_wanted = static_cast<float>(std::min(layout.rows, layout.most_rows));
  const Box box = place({layout.width, layout.height}, {0, max(rows_wanted * pitch - layout.gap, 0)});
  const bool focused = respond(box, {Control::Kind::list, &state, layout.rows}, layout.rows > 0).focused;
  if (measuring_ || layout.rows == 0 || box.size().y <= 0) return box;

  const auto room = static_cast<std::size_t>(max((box.size().y + layout.gap + 0.5F) / pitch, 1));
  const float bar = scroll(state, box, layout.rows, room, focused) ? scroll_bar_width + 1 : 0;
  const std::size_t first = state.first();
  const std::size_t selected = state.selected_;
  for (std::size_t row = first; row < std::min(first + room, layout.rows); ++row) {
    const Box row_box = box_at(box.low + Vec2{0, pitch * static_cast<float>(row - first)},
                               {box.size().x - bar, layout.row_height});
    if (list_row(state, row_box, focused && row == selected, [&] { show_row(row); })) state.selected_ = row;
  }
  return last_item_ = box;
}

}  // namespace muster
