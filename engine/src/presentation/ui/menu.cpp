// Which control the keys and the mouse act on.
#include <algorithm>

#include "presentation/ui/passes.hpp"

namespace muster {

std::size_t Ui::Menu::after_tab(std::size_t from, int way) const {
  const bool only_fields = std::ranges::count(controls, Control::Kind::text_field, &Control::kind) > 0;
  std::size_t to = wrapped_step(from, way, controls.size());
  while (way != 0 && only_fields && controls[to].kind != Control::Kind::text_field)
    to = wrapped_step(to, way, controls.size());
  return to;
}

// A list is left only from its first or last row, and is entered at the nearer of them.
std::size_t Ui::Menu::after_up_or_down(std::size_t from, int way) const {
  if (way == 0) return from;
  if (ListState* list = controls[from].list) {
    const std::size_t last = controls[from].list_rows - 1;
    const std::size_t row = std::min(list->selected(), last);
    if (row != (way > 0 ? last : 0)) {
      list->select(wrapped_step(row, way, last + 1));
      return from;
    }
  }
  const std::size_t to = wrapped_step(from, way, controls.size());
  if (ListState* list = controls[to].list) list->select(way > 0 ? 0 : controls[to].list_rows - 1);
  return to;
}

std::size_t Ui::Menu::after_left_or_right(std::size_t from, int way) const {
  if (controls[from].kind != Control::Kind::button || !controls[from].row) return from;
  std::size_t to = wrapped_step(from, way, controls.size());
  while (controls[to].row != controls[from].row) to = wrapped_step(to, way, controls.size());
  return to;
}

// Fills the current menu's list of controls, and leaves the current row or column as it was.
void Ui::find_controls(Body body) {
  Flow copy = flow_ != nullptr ? *flow_ : Flow{};
  const ScopedValue inside(flow_, flow_ != nullptr ? &copy : nullptr);
  const ScopedValue quiet(measuring_, true);
  const ScopedValue finding(menu_->finding, true);
  body();
  menu_->controls.resize(std::exchange(menu_->next, 0));
}

void Ui::menu(MenuState& state, Body body) {
  Menu keys;
  const ScopedValue inside(menu_, &keys);
  if (measuring_) return body();
  find_controls(body);
  if (!keys.controls.empty()) {
    const Input& input = *input_;
    const int tab = input.held(Key::shift) ? -1 : 1;
    std::size_t focus = std::min(state.focus, keys.controls.size() - 1);
    keys.focus_before = focus;
    keys.enter = input.pressed(MenuKey::accept) && keys.controls[focus].kind != Control::Kind::text_field;
    keys.follows_mouse = std::ranges::count(keys.controls, Control::Kind::text_field, &Control::kind) == 0;
    focus = keys.after_tab(focus, input.pressed(Key::tab) ? tab : 0);
    focus = keys.after_up_or_down(focus, key_step(input, MenuKey::up, MenuKey::down));
    keys.focus = state.focus =
        keys.after_left_or_right(focus, key_step(input, MenuKey::left, MenuKey::right));
  }
  body();
  state.focus = keys.pointed_at.value_or(state.focus);
}

// Makes `box` a control, and the next one of the current menu if there is one.
Ui::Response Ui::respond(Box box, Control control, bool enabled) {
  covers_mouse_ = covers_mouse_ || hovered(box);
  if (!enabled) return {};
  Response response{.hovered = hovered(box), .clicked = clicked(box)};
  if (menu_ == nullptr) return response;

  const std::size_t number = menu_->next++;
  if (menu_->finding) {
    if (flow_ != nullptr && flow_->horizontal) control.row = flow_->first_control;
    // A row that is measured twice declares its controls twice.
    menu_->controls.resize(number);
    menu_->controls.push_back(control);
  }
  if (measuring_) return response;
  response.focused = menu_->focus == number;
  response.entered = response.focused && menu_->enter;
  response.typed_in = menu_->focus_before == number;
  const bool pointed = response.clicked || (response.hovered && input_->mouse_moved != Vec2{});
  if (control.kind == Control::Kind::text_field ? response.clicked : menu_->follows_mouse && pointed)
    menu_->pointed_at = number;
  return response;
}

}  // namespace muster
