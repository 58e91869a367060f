#include <SDL.h>
#include <gtest/gtest.h>

#include "host/platform/events.hpp"

namespace muster {
namespace {

TEST(Gamepads, APadSteersFromWhenItIsPluggedInUntilItIsPulledOut) {
  detail::Gamepads pads;
  Input input;
  const auto direction = [&] {
    input.start_frame();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) pads.read(event, input);
    return input.direction();
  };
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  EXPECT_EQ(direction(), Vec2{});
  SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  ASSERT_NE(pad, nullptr);

  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 5000);
  EXPECT_EQ(direction(), (Vec2{-1, 0}));
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
  EXPECT_EQ(direction(), (Vec2{-1, -1}));
  SDL_JoystickDetachVirtual(device);
  EXPECT_EQ(direction(), Vec2{});
}

TEST(Gamepads, OppositeKeysCancelAndTwoForOneWayDoNotAddUp) {
  Input input;
  for (const Key key : {Key::a, Key::right, Key::s, Key::down}) input.set(key, true);
  input.set(PadButton::down, true);
  EXPECT_EQ(input.direction(), (Vec2{0, 1}));
}

}  // namespace
}  // namespace muster
