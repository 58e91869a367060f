#include "host/platform/gamepads.hpp"

#include <algorithm>
#include <array>

#include <SDL.h>

namespace muster::detail {
namespace {

/// In the order of PadButton.
constexpr std::array pad_buttons{
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,         SDL_CONTROLLER_BUTTON_Y,          SDL_CONTROLLER_BUTTON_START};

SDL_GameController* as_pad(void* handle) { return static_cast<SDL_GameController*>(handle); }

}  // namespace

Gamepads::Gamepads() { subsystem_.start(SDL_INIT_GAMECONTROLLER); }

void Gamepads::read(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
        open_.emplace_back(pad, [](void* handle) { SDL_GameControllerClose(as_pad(handle)); });
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      std::erase_if(open_, [](const auto& pad) {
        return SDL_GameControllerGetAttached(as_pad(pad.get())) == SDL_FALSE;
      });
      input.stick = {};
      for (std::size_t index = 0; index < pad_buttons.size(); ++index)
        input.set(static_cast<PadButton>(index), false);
      break;
    case SDL_CONTROLLERAXISMOTION: {
      const float tilt = max(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1);
      if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) input.stick.x = tilt;
      if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) input.stick.y = tilt;
      break;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const auto* found = std::ranges::find(pad_buttons, event.cbutton.button);
          found != pad_buttons.end()) {
        input.set(static_cast<PadButton>(found - pad_buttons.begin()),
                  event.type == SDL_CONTROLLERBUTTONDOWN);
      }
      break;
    default: break;
  }
}

}  // namespace muster::detail
