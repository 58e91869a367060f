// The program in a real window on a virtual display, driven with real keys and clicks.
#pragma once

#include <optional>

#include "muster/core/math.hpp"

#include "app/process.hpp"

namespace app_test {

inline constexpr std::uint32_t button_color = 0x27384a;
inline constexpr std::uint32_t accent_color = 0xffd166;
inline constexpr std::uint32_t focus_color = 0x365069;

/// In the pause menu, from the top.
enum MenuButton { resume_button, save_button, load_button, settings_button, leave_button };

class Screen {
 public:
  /// Starts Xvfb and the program, whose window fills the display, and waits for its first picture.
  explicit Screen(Words arguments, int width = 1280, int height = 720, Words environment = {});

  /// Runs xdotool.
  void act(Words xdotool) const;

  /// The same, and then waits for a change in this part of the picture. That way no test depends on how fast
  /// frames come.
  void act(const Words& xdotool, muster::Box changing) const;

  /// The bytes of the pixels in a part of the picture.
  std::string look(muster::Box area) const;
  bool has_color(muster::Vec2 pixel, std::uint32_t rgb) const;

  /// In a window of 1280 x 720: opens the pause menu, unless it is open, and clicks that button.
  void choose_in_menu(MenuButton button) const;
  bool shows_menu() const;

  /// Waits for the program to end well, and returns its dump with its summary under "summary".
  nlohmann::json result();

  /// The same, after asking it to end as closing its window does.
  nlohmann::json close() {
    program_->ask_to_end();
    return result();
  }

  Outcome wait() { return program_->wait(); }
  std::string errors_so_far() const { return program_->errors_so_far(); }
  const support::Folder& folder() const { return folder_; }

 private:
  support::Folder folder_;
  int width_;
  int height_;
  Process server_;
  std::string display_;
  std::optional<Process> program_;
};

}  // namespace app_test
