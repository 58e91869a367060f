#include "muster/input/input.hpp"

#include <utf8proc.h>

namespace muster {

void Input::start_frame() {
  pressed_.reset();
  mouse_moved = {};
  wheel = 0;
  text.clear();
  dropped_files.clear();
}

Input Input::untouched() const {
  Input rest = idle(size, seconds);
  rest.quit = quit;
  rest.interface_scale = interface_scale;
  rest.bindings = bindings;
  rest.layout = layout;
  return rest;
}

bool Input::pressed(MenuKey key) const {
  if (key == MenuKey::accept) return pressed(Key::enter) || pressed(PadButton::south);
  if (key == MenuKey::back) return pressed(Key::escape) || pressed(PadButton::east);
  if (key == MenuKey::pause) return pressed(Key::escape) || pressed(PadButton::start);
  const auto way = static_cast<std::size_t>(key);
  return pressed_[slot(Key::left) + way] || pressed_[first_pad_button + way] || pressed_[first_tilt + way];
}

InputBinding Input::binding_of(const InputAction& action) const {
  if (bindings == nullptr) return action.usual;
  const auto found = bindings->find(action.id);
  return found != bindings->end() ? found->second : action.usual;
}

bool Input::any_in(const std::bitset<slots>& set, const InputBinding& binding) {
  return (binding.key && set[slot(KeyPlace{*binding.key})]) || (binding.pad && set[slot(*binding.pad)]) ||
         (binding.mouse && set[slot(*binding.mouse)]);
}

std::string Input::name_of(KeyPlace place) const {
  const auto character = static_cast<utf8proc_int32_t>(layout[slot(place.on_qwerty)]);
  if (character == 0) return std::string(key_names()[slot(place.on_qwerty)]);
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(utf8proc_toupper(character), bytes.data())};
}

std::string Input::name_of(const InputAction& action) const {
  const InputBinding binding = binding_of(action);
  if (binding.key) return name_of(KeyPlace{*binding.key});
  if (binding.mouse) return std::string(button_names()[static_cast<std::size_t>(*binding.mouse)]);
  return std::string(binding.pad ? pad_button_names()[static_cast<std::size_t>(*binding.pad)] : "–");
}

std::string Input::name_of_direction() const {
  using namespace standard_actions;
  return name_of(move_up) + name_of(move_left) + name_of(move_down) + name_of(move_right);
}

Vec2 Input::direction() const {
  using namespace standard_actions;
  constexpr float dead_zone = 0.35F;
  const auto toward = [&](const InputAction& action, Key arrow, float tilt) {
    return held(action) || held(arrow) || tilt > dead_zone ? 1.F : 0.F;
  };
  return {toward(move_right, Key::right, stick.x) - toward(move_left, Key::left, -stick.x),
          toward(move_down, Key::down, stick.y) - toward(move_up, Key::up, -stick.y)};
}

// A stick presses a menu's key when it is pushed far, and lets go only when it is well on its way back.
void Input::set_stick(Vec2 tilt) {
  stick = tilt;
  std::size_t index = first_tilt;
  for (const float push : {-tilt.x, tilt.x, -tilt.y, tilt.y}) {
    set_slot(index, push > (down_[index] ? 0.3F : 0.7F));
    ++index;
  }
}

void Input::set_slot(std::size_t index, bool down) {
  if (down && !down_[index]) pressed_.set(index);
  down_[index] = down;
}

}  // namespace muster
