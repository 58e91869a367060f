// A window, or a stand-in for one that needs no display, with OpenGL 3.3 or else OpenGL ES 3.
#pragma once

#include <memory>
#include <string>

#include "muster/draw/image.hpp"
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

  /// Tells an input method where text is being typed, in pixels.
  void set_caret(Box pixels);

  /// These do nothing off screen. Full screen keeps the display's resolution, and vsync is on at first.
  void set_title(const std::string& title);
  void set_icon(const Image& icon);
  void set_full_screen(bool on);
  void set_vsync(bool on);

  /// The codes of the user's languages, such as "de", with the preferred one first.
  static std::vector<std::string> preferred_languages();

  /// As of the last `poll`, in the display's real pixels.
  PixelSize size() const;

  bool visible() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace muster
