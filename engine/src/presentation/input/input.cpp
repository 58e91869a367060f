#include "muster/input/input.hpp"

namespace muster {

void Input::start_frame() {
  pressed_.reset();
  mouse_moved = {};
  wheel = 0;
  text.clear();
}

Vec2 Input::direction() const {
  constexpr float dead_zone = 0.35F;
  const auto toward = [&](Key letter, Key arrow, PadButton button, float tilt) {
    return held(letter) || held(arrow) || held(button) || tilt > dead_zone ? 1.F : 0.F;
  };
  return {
      toward(Key::d, Key::right, PadButton::right, stick.x) -
          toward(Key::a, Key::left, PadButton::left, -stick.x),
      toward(Key::s, Key::down, PadButton::down, stick.y) - toward(Key::w, Key::up, PadButton::up, -stick.y)};
}

void Input::set_slot(std::size_t index, bool down) {
  if (down && !down_[index]) pressed_.set(index);
  down_[index] = down;
}

}  // namespace muster
