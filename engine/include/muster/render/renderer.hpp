// Draws a DrawList with OpenGL, into a window or off screen.
#pragma once

#include <memory>
#include <string_view>

#include "muster/core/executor.hpp"
#include "muster/draw/draw_list.hpp"
#include "muster/platform/window.hpp"

namespace muster {

/// Draws draw lists into one window. Use it on the thread that made the window.
class Renderer {
 public:
  /// `window` must outlive the renderer. Throws InputError if it is larger than OpenGL can draw.
  explicit Renderer(Window& window, Detail detail = Detail::automatic);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Draws a picture of the window's size, for `Window::present` to show, and counts how the crowds were
  /// drawn.
  FrameStats draw(const DrawList& list, Executor& executor);

  /// Waits until OpenGL has finished the picture, as for timing it.
  void finish();

  /// After Window::present, waits until the window can take another picture. Some drivers wait for the
  /// display only then, which would otherwise be in the middle of the next `draw`.
  void wait_for_window();

  /// The last picture drawn, also after it has been presented. `write_png` saves it.
  Image read_image() const;

  /// The same, made small before it is read: at most 256 pixels a side.
  Image read_thumbnail() const;

  /// A picture of the window's size with one model in it, drawn as the nearest members of a crowd are. It is
  /// seen from +z without perspective, and fitted to the picture, which is transparent around it.
  Image draw_model(const Model& model, const ClipPlayback& animation = {},
                   Color color = Color::hex(0xd8d8d8));

  /// Takes effect from the next `draw`.
  void set_detail(Detail detail);

  /// How long `Detail::automatic` lets the drawing of a frame take: above 0, and 0.012 at first.
  void set_frame_budget(float seconds);

  /// What OpenGL calls the device, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
  std::string_view device_name() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace muster
