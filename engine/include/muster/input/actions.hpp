// Keys and buttons, and the named actions that a player can bind them to.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace muster {

/// A key of the keyboard. A letter is the key that is labelled with it or, if the layout is not Latin, the
/// key in its place on QWERTY. A digit is a key of the number row or the keypad, whatever it types. The
/// letters, the digits and the function keys are each consecutive.
enum class Key : std::uint8_t {
  // clang-format off
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  left, right, up, down, home, end, page_up, page_down,
  space, enter, escape, tab, backspace, del,
  shift, control, alt,
  minus, plus,  // of the main rows or the keypad; '=' counts as plus
  left_bracket, right_bracket, backslash, semicolon, quote, grave, comma, period, slash,  // only as places
  // clang-format on
};

/// The key that lies where a QWERTY keyboard has this one, whatever is written on it.
struct KeyPlace {
  Key on_qwerty;
};

/// A button of the mouse.
enum class Button : std::uint8_t { left, middle, right };

/// A button of any gamepad: the D-pad, then the four face buttons by their positions, then the rest.
enum class PadButton : std::uint8_t {
  left,
  right,
  up,
  down,
  south,
  east,
  west,
  north,
  start,
  back,
  left_shoulder,
  right_shoulder
};

/// How many there are of each.
inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::slash) + 1;
inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::right) + 1;
inline constexpr std::size_t pad_button_count = static_cast<std::size_t>(PadButton::right_shoulder) + 1;

/// Their names, in order. Settings files hold them.
std::span<const std::string_view> key_names();
std::span<const std::string_view> button_names();
std::span<const std::string_view> pad_button_names();

/// What sets off an action. Any one of them does.
struct InputBinding {
  std::optional<Key> key = {};  ///< By its place on QWERTY.
  std::optional<PadButton> pad = {};
  std::optional<Button> mouse = {};

  friend bool operator==(const InputBinding&, const InputBinding&) = default;
};

/// Something that a player does, for `Input::pressed` and `held`. List it in `Program::actions`, and it can
/// be rebound.
struct InputAction {
  std::string_view id;     ///< In the player's settings file, so keep it from release to release.
  std::string_view title;  ///< In the settings screen.
  InputBinding usual;
};

/// By the actions' ids.
using InputBindings = std::map<std::string, InputBinding, std::less<>>;

/// The actions that the engine itself reads.
namespace standard_actions {
inline constexpr InputAction move_up{"move_up", "Move up", {Key::w, PadButton::up}};
inline constexpr InputAction move_down{"move_down", "Move down", {Key::s, PadButton::down}};
inline constexpr InputAction move_left{"move_left", "Move left", {Key::a, PadButton::left}};
inline constexpr InputAction move_right{"move_right", "Move right", {Key::d, PadButton::right}};
inline constexpr InputAction turn_left{"turn_left", "Turn the view left", {Key::q, PadButton::left_shoulder}};
inline constexpr InputAction turn_right{
    "turn_right", "Turn the view right", {Key::e, PadButton::right_shoulder}};
inline constexpr InputAction menu{"menu", "Menu", {Key::f10, PadButton::back}};
inline constexpr InputAction quick_save{"quick_save", "Quick save", {Key::f5}};
inline constexpr InputAction quick_load{"quick_load", "Quick load", {Key::f9}};
inline constexpr InputAction chat{"chat", "Chat", {Key::y}};
}  // namespace standard_actions

}  // namespace muster
