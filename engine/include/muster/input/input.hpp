// What the player did during one frame, as plain data. A Window fills it in, and so can a test.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>

#include "muster/core/math.hpp"

namespace muster {

/// The size of a window or a picture. Pixel positions count from its top left corner, with y downward.
struct PixelSize {
  int width = 1280;
  int height = 720;

  constexpr Vec2 extent() const { return {static_cast<float>(width), static_cast<float>(height)}; }

  friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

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
  // clang-format on
};

/// A button of the mouse.
enum class Button : std::uint8_t { left, middle, right };

/// A button of any gamepad: the D-pad, then the four face buttons by their positions.
enum class PadButton : std::uint8_t { left, right, up, down, south, east, west, north, start };

/// The keyboard, the mouse and gamepads during one frame.
class Input {
 public:
  PixelSize size;     ///< of the window
  Vec2 mouse;         ///< in pixels
  Vec2 mouse_moved;   ///< during this frame
  Vec2 stick;         ///< a gamepad's left one, from -1 to 1 on each axis; it rests near 0
  float wheel = 0;    ///< notches turned during this frame, positive away from the player
  float seconds = 0;  ///< since the last frame
  bool quit = false;  ///< the player has asked to close the window

  /// The UTF-8 typed during this frame, while `Window::set_text_input` is on. Each Backspace, repeated or
  /// not, is a '\b' in its place, and each press of Enter a '\n'.
  std::string text;

  /// The input of a frame in which nothing is pressed, with the mouse outside the window.
  static Input idle(PixelSize window, float duration) {
    Input input;
    input.size = window;
    input.mouse = {-1, -1};
    input.seconds = duration;
    return input;
  }

  /// Whether it is down now, or was tapped within this frame.
  bool held(Key key) const { return down_[slot(key)] || pressed(key); }
  bool held(Button button) const { return down_[slot(button)] || pressed(button); }
  bool held(PadButton button) const { return down_[slot(button)] || pressed(button); }

  /// Whether it went down during this frame. The system's auto-repeat does not count.
  bool pressed(Key key) const { return pressed_[slot(key)]; }
  bool pressed(Button button) const { return pressed_[slot(button)]; }
  bool pressed(PadButton button) const { return pressed_[slot(button)]; }

  /// Which way WASD, the arrows and a gamepad point: -1, 0 or 1 on each axis, with y downward. Opposites
  /// cancel.
  Vec2 direction() const;

  /// Forgets the last frame's presses, movement, wheel and text. What is down stays down.
  void start_frame();

  /// Records that a key or a button went down or came up.
  void set(Key key, bool down) { set_slot(slot(key), down); }
  void set(Button button, bool down) { set_slot(slot(button), down); }
  void set(PadButton button, bool down) { set_slot(slot(button), down); }

  /// Consumes a key or a button, so that code that reads this input afterwards does not see it.
  void forget(Key key) { down_[slot(key)] = pressed_[slot(key)] = false; }
  void forget(Button button) { down_[slot(button)] = pressed_[slot(button)] = false; }

  /// Lets go of every key and button, as when the window loses the focus.
  void release_all() {
    down_.reset();
    stick = {};
  }

 private:
  static constexpr std::size_t most_keys = 256;
  static constexpr std::size_t most_buttons = 8;
  static constexpr std::size_t slots = most_keys + most_buttons + 16;

  static constexpr std::size_t slot(Key key) { return static_cast<std::size_t>(key); }
  static constexpr std::size_t slot(Button button) { return most_keys + static_cast<std::size_t>(button); }
  static constexpr std::size_t slot(PadButton button) {
    return most_keys + most_buttons + static_cast<std::size_t>(button);
  }

  void set_slot(std::size_t index, bool down);

  std::bitset<slots> down_;
  std::bitset<slots> pressed_;
};

/// Repeats an action while a key is held, no faster at a higher frame rate.
class Repeater {
 public:
  explicit Repeater(float period_seconds) : period_(period_seconds) {}

  /// Call it once a frame. It is true at once when `held`, and then at most once a period.
  bool fires(bool held, float frame_seconds) {
    wait_ -= frame_seconds;
    if (!held || wait_ > 0) return false;
    wait_ = period_;
    return true;
  }

 private:
  float period_;
  float wait_ = 0;
};

}  // namespace muster
