// Turns SDL's events into Input. Private to the platform module.
#pragma once

#include <array>
#include <optional>

#include "muster/input/input.hpp"

union SDL_Event;

namespace muster::detail {

class EventReader {
 public:
  void read(const SDL_Event& event, Input& input);

  /// Whether `read` fills `Input::text`.
  void set_text_input(bool on) { text_input_ = on; }
  bool text_input() const { return text_input_; }

 private:
  void read_key(const SDL_Event& event, Input& input);

  static constexpr int scancodes = 512;

  // What each physical key meant when it went down: the layout may change before it comes up, and two of
  // them, such as the Shift keys, may mean the same.
  std::array<std::optional<Key>, scancodes> down_{};
  bool text_input_ = false;
};

}  // namespace muster::detail
