#include "muster/input/input.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(Input, APressLastsOneFrameAndAHoldUntilRelease) {
  Input input;
  input.set(Key::a, true);
  EXPECT_TRUE(input.pressed(Key::a));
  EXPECT_FALSE(input.held(Button::left));
  input.start_frame();
  input.set(Key::a, true);
  EXPECT_FALSE(input.pressed(Key::a));
  EXPECT_TRUE(input.held(Key::a));
  input.set(Key::a, false);
  EXPECT_FALSE(input.held(Key::a));
}

TEST(Input, ATapWithinOneFrameIsNotLost) {
  Input input;
  input.set(Button::right, true);
  input.set(Button::right, false);
  EXPECT_TRUE(input.pressed(Button::right) && input.held(Button::right));
  input.start_frame();
  EXPECT_FALSE(input.held(Button::right));
}

}  // namespace
}  // namespace muster
