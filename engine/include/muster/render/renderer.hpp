// Draws a DrawList with OpenGL, into a window or off screen.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "muster/core/executor.hpp"
#include "muster/draw/draw_list.hpp"
#include "muster/platform/window.hpp"
#include "muster/render/image.hpp"

namespace muster {

/// How much of a crowd is drawn as meshes, and how well. Only `automatic` depends on the clock.
enum class Detail {
  automatic,  ///< `medium` for the first frame, then as much as the time that drawing takes allows
  low,        ///< meshes only for what is large on screen; shadows fall only on the ground
  medium,     ///< meshes wherever their shape can be made out; all shadows; smooth edges
  full,       ///< the same, with every instance a mesh
};

/// How the crowds' instances in one frame were drawn. The four numbers add up to all of them.
struct FrameStats {
  std::size_t meshes = 0;
  std::size_t impostors = 0;
  std::size_t dots = 0;    ///< too small for more, or buried in a pile
  std::size_t culled = 0;  ///< out of view

  friend bool operator==(const FrameStats&, const FrameStats&) = default;
};

class Renderer {
 public:
  /// `window` must outlive the renderer. Throws InputError if it is larger than OpenGL can draw.
  explicit Renderer(Window& window, Detail detail = Detail::automatic);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Draws a picture of the window's size, for `Window::present` to show.
  FrameStats draw(const DrawList& list, Executor& executor);

  /// Waits until the picture is finished.
  void finish();

  /// After Window::present, waits until the window can take another picture. Some drivers wait for the
  /// display only then, which would otherwise be in the middle of the next `draw`.
  void wait_for_window();

  /// The last picture drawn, also after it has been presented.
  Image read_image() const;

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
