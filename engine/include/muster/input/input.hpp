// What the player did during one frame, as plain data. A Window fills it in, and so can a test.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>

#include "muster/core/math.hpp"
#include "muster/input/actions.hpp"

namespace muster {

/// The size of a window or a picture. Pixel positions count from its top left corner, with y downward.
struct PixelSize {
  int width = 1280;
  int height = 720;

  constexpr Vec2 extent() const { return {static_cast<float>(width), static_cast<float>(height)}; }

  friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

/// The keys that move through a menu, on the keyboard and on a gamepad.
enum class MenuKey : std::uint8_t {
  left,
  right,
  up,
  down,
  accept,  // Enter, or the south button
  back,    // Esc, or the east button
  pause,   // Esc, or Start: for opening a menu
};

/// The keyboard, the mouse and gamepads during one frame.
class Input {
 public:
  PixelSize size;     ///< of the window
  Vec2 mouse;         ///< in pixels
  Vec2 mouse_moved;   ///< during this frame
  Vec2 stick;         ///< a gamepad's left one, from -1 to 1 on each axis; it rests near 0
  float wheel = 0;    ///< notches turned during this frame, positive away from the player
  float seconds = 0;  ///< since the last frame
  bool quit = false;  ///< the player has closed the window

  /// The UTF-8 typed during this frame, while `Window::set_text_input` is on. Each Backspace, repeated or
  /// not, is a '\b' in its place, and each press of Enter a '\n'.
  std::string text;

  /// What an input method has so far of text that is not finished. Show it at the caret.
  std::string composing;

  /// The paths of the files that have been dropped on the window in this frame.
  std::vector<std::string> dropped_files;

  float interface_scale = 1;  ///< As the player has set it. A Ui applies it.

  /// The player's own bindings. An action that it lacks has its usual ones.
  const InputBindings* bindings = nullptr;

  /// For each key's place, the character that the layout has there, or 0 if that is as on QWERTY.
  std::array<char32_t, key_count> layout{};

  /// The input of a frame in which nothing is pressed, with the mouse outside the window.
  static Input idle(PixelSize window, float duration) {
    Input input;
    input.size = window;
    input.mouse = {-1, -1};
    input.seconds = duration;
    return input;
  }

  /// This frame with nothing pressed, typed or pointed at.
  Input untouched() const;

  /// Whether it is down now, or was tapped within this frame.
  bool held(Key key) const { return down_[slot(key)] || pressed(key); }
  bool held(Button button) const { return down_[slot(button)] || pressed(button); }
  bool held(PadButton button) const { return down_[slot(button)] || pressed(button); }
  bool held(KeyPlace place) const { return down_[slot(place)] || pressed(place); }
  bool held(const InputAction& action) const { return any_in(down_ | pressed_, binding_of(action)); }

  /// Whether it went down during this frame. The system's auto-repeat does not count.
  bool pressed(Key key) const { return pressed_[slot(key)]; }
  bool pressed(Button button) const { return pressed_[slot(button)]; }
  bool pressed(PadButton button) const { return pressed_[slot(button)]; }
  bool pressed(KeyPlace place) const { return pressed_[slot(place)]; }
  bool pressed(const InputAction& action) const { return any_in(pressed_, binding_of(action)); }
  bool pressed(MenuKey key) const;

  InputBinding binding_of(const InputAction& action) const;

  /// For a hint to the player: what is written on the action's key, or else the name of its button.
  std::string name_of(const InputAction& action) const;
  std::string name_of(KeyPlace place) const;

  /// The same for the four keys of `direction`, such as "WASD" or "ZQSD".
  std::string name_of_direction() const;

  /// Which way the arrows, a stick and the four actions of moving point: -1, 0 or 1 on each axis, with y
  /// downward. Opposites cancel.
  Vec2 direction() const;

  /// Forgets the last frame's presses, movement, wheel and text. What is down stays down.
  void start_frame();

  /// Records that a key or a button went down or came up. A Key is both a label and a place.
  void set(Key key, bool down) {
    set_label(key, down);
    set(KeyPlace{key}, down);
  }
  void set_label(Key key, bool down) { set_slot(slot(key), down); }
  void set(KeyPlace place, bool down) { set_slot(slot(place), down); }
  void set_stick(Vec2 tilt);
  void set(Button button, bool down) { set_slot(slot(button), down); }
  void set(PadButton button, bool down) { set_slot(slot(button), down); }

  /// Consumes a key or a button, so that code that reads this input afterwards does not see it.
  void forget(Key key) {
    for (const std::size_t index : {slot(key), slot(KeyPlace{key})}) down_[index] = pressed_[index] = false;
  }
  void forget(Button button) { down_[slot(button)] = pressed_[slot(button)] = false; }

  /// Lets go of every key and button, as when the window loses the focus.
  void release_all() {
    down_.reset();
    stick = {};
  }

 private:
  static constexpr std::size_t first_button = 2 * key_count;
  static constexpr std::size_t first_pad_button = first_button + button_count;
  static constexpr std::size_t first_tilt = first_pad_button + pad_button_count;  // left, right, up, down
  static constexpr std::size_t slots = first_tilt + 4;

  static constexpr std::size_t slot(Key key) { return static_cast<std::size_t>(key); }
  static constexpr std::size_t slot(KeyPlace place) { return key_count + slot(place.on_qwerty); }
  static constexpr std::size_t slot(Button button) { return first_button + static_cast<std::size_t>(button); }
  static constexpr std::size_t slot(PadButton button) {
    return first_pad_button + static_cast<std::size_t>(button);
  }

  static bool any_in(const std::bitset<slots>& set, const InputBinding& binding);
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
