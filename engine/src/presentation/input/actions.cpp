#include "muster/input/actions.hpp"

#include <array>

namespace muster {

std::span<const std::string_view> key_names() {
  // clang-format off
  static constexpr auto names = std::to_array<std::string_view>({
      "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
      "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
      "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
      "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
      "Left", "Right", "Up", "Down", "Home", "End", "Page Up", "Page Down",
      "Space", "Enter", "Esc", "Tab", "Backspace", "Delete", "Shift", "Ctrl", "Alt",
      "-", "+", "[", "]", "\\", ";", "'", "`", ",", ".", "/"});
  // clang-format on
  static_assert(names.size() == key_count);
  return names;
}

std::span<const std::string_view> button_names() {
  static constexpr std::array<std::string_view, button_count> names{"Left click", "Middle click",
                                                                    "Right click"};
  return names;
}

std::span<const std::string_view> pad_button_names() {
  static constexpr std::array<std::string_view, pad_button_count> names{
      "Pad left", "Pad right", "Pad up",    "Pad down", "Pad A",  "Pad B",
      "Pad X",    "Pad Y",     "Pad Start", "Pad Back", "Pad LB", "Pad RB"};
  return names;
}

}  // namespace muster
