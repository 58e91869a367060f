// The window with its renderer and the speaker, kept as the player's settings say.
#pragma once

#include "muster/platform/speaker.hpp"

#include "host/runner/screens/window_shell.hpp"
#include "host/runner/session/running_game.hpp"

namespace muster::running {

class PlayerWindow {
 public:
  explicit PlayerWindow(const RunContext& run);

  // The frame's input, with the player's bindings and scale.
  Input poll();

  // Applies and stores what has changed in the shell.
  void end_frame(float seconds);

  WindowShell shell;
  Window window;
  Renderer renderer;
  Speaker speaker;

 private:
  PlayerSettings applied_;
  std::string title_;
};

}  // namespace muster::running
