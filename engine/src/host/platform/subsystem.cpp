#include "host/platform/subsystem.hpp"

#include <SDL.h>

namespace muster::detail {

Subsystem::~Subsystem() {
  if (started_ != 0) SDL_QuitSubSystem(started_);
  if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) SDL_Quit();
}

bool Subsystem::start(std::uint32_t flag) {
  if (SDL_InitSubSystem(flag) == 0) started_ = flag;
  return started_ != 0;
}

}  // namespace muster::detail
