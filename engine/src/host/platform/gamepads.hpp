// Opens gamepads as they are plugged in, and reads them into Input. Private to the platform module.
#pragma once

#include <memory>
#include <vector>

#include "muster/input/input.hpp"

#include "host/platform/subsystem.hpp"

union SDL_Event;

namespace muster::detail {

/// Where SDL cannot look for gamepads, there are simply none.
class Gamepads {
 public:
  Gamepads();

  void read(const SDL_Event& event, Input& input);

 private:
  Subsystem subsystem_;
  std::vector<std::unique_ptr<void, void (*)(void*)>> open_;
};

}  // namespace muster::detail
