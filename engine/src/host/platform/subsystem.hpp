// Starts and stops one part of SDL. Private to the platform module.
#pragma once

#include <SDL.h>

namespace muster::detail {

/// SDL itself quits when the last of these is destroyed, so they can go in any order.
class Subsystem {
 public:
  Subsystem() = default;
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() {
    if (started_ != 0) SDL_QuitSubSystem(started_);
    if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) SDL_Quit();
  }

  /// Takes one of the SDL_INIT flags. It may be called again after a failure.
  bool start(Uint32 flag) {
    if (SDL_InitSubSystem(flag) == 0) started_ = flag;
    return started_ != 0;
  }

 private:
  Uint32 started_ = 0;
};

}  // namespace muster::detail
