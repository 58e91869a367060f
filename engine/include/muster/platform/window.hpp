// A window, or a stand-in for one that needs no display, with OpenGL 3.3 or else OpenGL ES 3.
#pragma once

#include <memory>
#include <string>

#include "muster/input/input.hpp"

namespace muster {

/// How a Window opens.
struct WindowOptions {
  std::string title = "Muster";
  PixelSize size{};
  bool visible = true;  ///< a visible window is resizable; any other never touches the display
};

/// Only one can exist at a time. Use it, and draw to it, on the thread that made it.
class Window {
 public:
  /// Throws std::runtime_error, saying what to do, when OpenGL or a needed display is missing.
  explicit Window(const WindowOptions& options);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// What the player has done since the last call. Valid until the next one.
  const Input& poll();

  /// Shows what was drawn, and waits for the display's refresh where it has one. Does nothing off screen.
  void present();

  /// Whether `Input::text` is filled; off at first. While it is on, an input method may swallow keys.
  void set_text_input(bool on);

  /// As of the last `poll`.
  PixelSize size() const;

  bool visible() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace muster
