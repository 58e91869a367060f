#include "muster/platform/window.hpp"

#include <SDL_events.h>
#include <gtest/gtest.h>

#include "muster/core/error.hpp"

namespace muster {
namespace {

TEST(Window, OnlyOneExistsAtATime) {
  {
    const Window first({.visible = false});
    EXPECT_THROW(Window({.visible = false}), Misuse);
  }
  EXPECT_NO_THROW(Window({.visible = false}));
}

TEST(Window, RefusesAnImpossibleSize) {
  EXPECT_THROW(Window({.size = {0, 5}, .visible = false}), InputError);
}

TEST(Window, ReportsTextOnlyWhileAskedTo) {
  Window window({.visible = false});
  const auto typed = [&] {
    SDL_Event event{};
    event.text = {SDL_TEXTINPUT, 0, 0, "é"};
    SDL_PushEvent(&event);
    return window.poll().text;
  };
  EXPECT_EQ(typed(), "");
  window.set_text_input(true);
  EXPECT_EQ(typed(), "é");
  window.set_text_input(false);
  EXPECT_EQ(typed(), "");
}

TEST(Window, PollReadsTheQueue) {
  Window window({.size = {30, 20}, .visible = false});
  EXPECT_FALSE(window.poll().quit);
  SDL_Event event{SDL_QUIT};
  SDL_PushEvent(&event);
  const Input& input = window.poll();
  EXPECT_TRUE(input.quit);
  EXPECT_EQ(input.size, (PixelSize{30, 20}));
}

}  // namespace
}  // namespace muster
