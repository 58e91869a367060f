// The main loop, cut into frames, so that a caller who must not be blocked can drive it.
#pragma once

#include "host/runner/session/running_game.hpp"

namespace muster::running {

class Loop {
 public:
  virtual ~Loop() = default;

  // Does what can be done now, and never waits for the clock or the network. False when the run is over.
  virtual bool frame() = 0;

  // Sleeps until another frame is worth running. A caller that has its own timer leaves this out.
  virtual void wait() = 0;

  // After the last frame: writes what the options ask for, and throws if the run has failed.
  virtual void finish() = 0;

  // For a web page, between two frames.
  virtual void pause_and_save() {}
  virtual void launch(const Launch& /*launch*/) {}
  virtual void record_games(bool /*on*/) {}
};

// Runs one game as fast as it can, a tick a frame.
std::unique_ptr<Loop> headless_loop(RunContext& run);

// Runs in real time, and goes on to whichever games the views ask for.
std::unique_ptr<Loop> window_loop(RunContext& run);

}  // namespace muster::running
