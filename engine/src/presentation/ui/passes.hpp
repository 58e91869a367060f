// What a Ui keeps on the stack while the body of a row, a column or a menu runs.
#pragma once

#include <utility>

#include "muster/ui/ui.hpp"

namespace muster {

// Gives a variable a value until the end of the scope.
template <class T>
class ScopedValue {
 public:
  ScopedValue(T& variable, std::type_identity_t<T> value)
      : variable_(&variable), before_(std::exchange(variable, value)) {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { *variable_ = before_; }

 private:
  T* variable_;
  T before_;
};

// One pass over the items of a row or a column. Lengths are along it, and breadths across it.
struct Ui::Flow {
  bool horizontal = false;
  float gap = 0;
  Align align = Align::left;
  std::size_t first_control = 0;  // Tells a menu which controls share a row.
  Box inner = {};                 // While measuring it has no height, and no width unless that is known.
  float share = 0;                // The length of an item that fills, or 0 while that is not known.
  float cursor = 0;               // Where the next item starts.

  // The items so far.
  std::size_t items = 0;
  std::size_t fills = 0;
  float fixed_length = 0;  // The gaps, and the items that do not fill.
  float longest_fill = 0;
  float breadth = 0;

  // The width that an item will get, or 0 if that depends on its content.
  float width_for(float wanted) const {
    if (wanted > 0) return wanted;
    if (!horizontal) return inner.size().x;
    return wanted < 0 ? share : 0;
  }

  Vec2 content_size() const {
    const float length = fixed_length + static_cast<float>(fills) * longest_fill;
    return horizontal ? Vec2{length, breadth} : Vec2{breadth, length};
  }

  // The `share` that these items would have in a flow of this length.
  float share_of(float length) const {
    return fills == 0 ? 0 : max((length - fixed_length) / static_cast<float>(fills), 1);
  }
};

// Something that can have a menu's focus.
struct Ui::Control {
  enum class Kind { button, arrows, text_field, list } kind = Kind::button;
  ListState* list = nullptr;
  std::size_t list_rows = 0;
  std::optional<std::size_t> row = {};  // The same for controls that lie side by side.
};

// What the player is doing to a control.
struct Ui::Response {
  bool hovered = false;
  bool clicked = false;
  bool focused = false;
  bool entered = false;   // Enter was pressed on it.
  bool typed_in = false;  // It had the focus when the frame began, so the frame's text is for it.

  bool pressed() const { return clicked || entered; }
};

// The controls of a menu, or of one row of a list inside a menu.
struct Ui::Menu {
  std::vector<Control> controls;  // Found by a pass of their own, before the keys are read.
  bool finding = false;
  std::size_t next = 0;  // The number of the next control to be declared.
  std::optional<std::size_t> focus;
  std::optional<std::size_t> focus_before;  // Before this frame's keys moved it.
  std::optional<std::size_t> pointed_at;    // The mouse has asked for it to have the focus.
  bool follows_mouse = true;
  bool enter = false;

  bool focus_is(Control::Kind kind) const { return focus && controls[*focus].kind == kind; }

  // Each gives the control that has the focus after a key, from `from`. `way` is -1, 0 or 1.
  std::size_t after_tab(std::size_t from, int way) const;
  std::size_t after_up_or_down(std::size_t from, int way) const;
  std::size_t after_left_or_right(std::size_t from, int way) const;
};

// 1 if `on` was pressed, -1 if `back` was, and 0 for neither or both.
template <class AnyKey>
int key_step(const Input& input, AnyKey back, AnyKey on) {
  return static_cast<int>(input.pressed(on)) - static_cast<int>(input.pressed(back));
}

// The index before or after `index`, going round at the ends.
constexpr std::size_t wrapped_step(std::size_t index, int way, std::size_t count) {
  return (index + count + static_cast<std::size_t>(way)) % count;
}

// 0 for left, a half for centre, and 1 for right.
constexpr float align_share(Align align) { return static_cast<float>(align) / 2; }

}  // namespace muster
