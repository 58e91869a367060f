// Turns SDL's events for the keyboard, the mouse and gamepads into Input. Private to the platform module.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "muster/input/input.hpp"

#include "host/platform/subsystem.hpp"

namespace muster::detail {

/// Fills `Input::layout`.
void read_layout(Input& input);

class EventReader {
 public:
  void read(const SDL_Event& event, Input& input);

  /// Whether `read` fills `Input::text`.
  bool text_input = false;

  /// SDL places the mouse in points, which on a dense display are larger than pixels.
  float pixels_a_point = 1;

 private:
  using KeysDown = std::array<std::optional<Key>, SDL_NUM_SCANCODES>;

  void read_key(const SDL_Event& event, Input& input);

  // What each physical key meant when it went down: the layout may change before it comes up, and two of
  // them, such as the Shift keys, may mean the same.
  KeysDown labels_down_{};
  KeysDown places_down_{};
};

/// Opens gamepads as they are plugged in. Where SDL cannot look for gamepads, there are simply none.
class Gamepads {
 public:
  Gamepads() { subsystem_.start(SDL_INIT_GAMECONTROLLER); }

  void read(const SDL_Event& event, Input& input);

 private:
  Subsystem subsystem_;
  std::vector<std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
};

}  // namespace muster::detail
