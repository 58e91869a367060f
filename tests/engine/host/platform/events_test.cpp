#include "host/platform/events.hpp"

#include <string_view>

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace muster {
namespace {

struct SdlEvents : testing::Test {
  void key(Uint32 type, SDL_Scancode place, SDL_Keycode code, Uint8 repeat = 0) {
    SDL_Event event{};
    event.key.type = type;
    event.key.repeat = repeat;
    event.key.keysym.scancode = place;
    event.key.keysym.sym = code;
    reader.read(event, input);
  }

  bool means(SDL_Scancode place, SDL_Keycode code, Key expected) {
    input.start_frame();
    key(SDL_KEYDOWN, place, code);
    key(SDL_KEYUP, place, code);
    return input.pressed(expected);
  }

  void type(std::string_view text) {
    SDL_Event event{};
    event.text = {SDL_TEXTINPUT, 0, 0, {}};
    text.copy(event.text.text, text.size());
    reader.read(event, input);
  }

  detail::EventReader reader;
  Input input;
};

TEST_F(SdlEvents, LettersFollowALatinLayoutAndOtherwiseTheirPlace) {
  EXPECT_TRUE(means(SDL_SCANCODE_Q, SDLK_a, Key::a));
  EXPECT_TRUE(means(SDL_SCANCODE_W, U'ц', Key::w));
  EXPECT_FALSE(means(SDL_SCANCODE_M, SDLK_COMMA, Key::m));
}

TEST_F(SdlEvents, MovingGoesByPlaceOnEveryLayout) {
  for (const SDL_Keycode label : {SDL_Keycode{SDLK_w}, SDL_Keycode{SDLK_z}, SDL_Keycode{SDLK_COMMA},
                                  SDL_Keycode{SDLK_QUOTE}, SDL_Keycode{U'ц'}}) {
    key(SDL_KEYDOWN, SDL_SCANCODE_W, label);
    EXPECT_EQ(input.direction(), (Vec2{0, -1})) << label;
    key(SDL_KEYUP, SDL_SCANCODE_W, label);
    input.start_frame();
  }
  key(SDL_KEYDOWN, SDL_SCANCODE_Z, SDLK_w);
  EXPECT_EQ(input.direction(), Vec2{});
}

TEST_F(SdlEvents, UnfinishedTextIsShownAndKeepsItsKeysFromTheGame) {
  reader.text_input = true;
  SDL_Event event{};
  event.edit = {SDL_TEXTEDITING, 0, 0, "にほ", 0, 0};
  reader.read(event, input);
  key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, SDLK_RETURN);
  EXPECT_EQ(input.composing, "にほ");
  EXPECT_FALSE(input.pressed(Key::enter));
  type("日本");
  EXPECT_EQ(input.text, "日本");
  EXPECT_EQ(input.composing, "");
}

TEST_F(SdlEvents, OnADenseDisplayTheMouseIsInPixels) {
  reader.pixels_a_point = 2;
  SDL_Event event{};
  event.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, 30, 40, 1, -2};
  reader.read(event, input);
  EXPECT_EQ(input.mouse, (Vec2{60, 80}));
  EXPECT_EQ(input.mouse_moved, (Vec2{2, -4}));
}

TEST_F(SdlEvents, DigitsFollowTheirPlace) {
  EXPECT_TRUE(means(SDL_SCANCODE_1, SDLK_AMPERSAND, Key::digit1));
  EXPECT_TRUE(means(SDL_SCANCODE_0, SDLK_0, Key::digit0));
  EXPECT_TRUE(means(SDL_SCANCODE_KP_9, SDLK_KP_9, Key::digit9));
}

TEST_F(SdlEvents, PlusAndMinusAreOnTheMainRowAndTheKeypad) {
  EXPECT_TRUE(means(SDL_SCANCODE_EQUALS, SDLK_EQUALS, Key::plus));
  EXPECT_TRUE(means(SDL_SCANCODE_RIGHTBRACKET, SDLK_PLUS, Key::plus));
  EXPECT_TRUE(means(SDL_SCANCODE_KP_PLUS, SDLK_KP_PLUS, Key::plus));
  EXPECT_TRUE(means(SDL_SCANCODE_MINUS, SDLK_MINUS, Key::minus));
  EXPECT_TRUE(means(SDL_SCANCODE_KP_MINUS, SDLK_KP_MINUS, Key::minus));
}

TEST_F(SdlEvents, TextKeepsBackspacesAndEntersInTheirPlace) {
  reader.text_input = true;
  type("né");
  key(SDL_KEYDOWN, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
  key(SDL_KEYDOWN, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, 1);
  key(SDL_KEYUP, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
  type("ж");
  key(SDL_KEYDOWN, SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER);
  key(SDL_KEYDOWN, SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 1);
  EXPECT_EQ(input.text, "né\b\bж\n");
  input.start_frame();
  EXPECT_EQ(input.text, "");
}

TEST_F(SdlEvents, AutoRepeatIsNotAPress) {
  key(SDL_KEYDOWN, SDL_SCANCODE_F12, SDLK_F12);
  input.start_frame();
  key(SDL_KEYDOWN, SDL_SCANCODE_F12, SDLK_F12, 1);
  EXPECT_TRUE(input.held(Key::f12));
  EXPECT_FALSE(input.pressed(Key::f12));
}

TEST_F(SdlEvents, ShiftIsHeldUntilBothKeysAreUp) {
  key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
  key(SDL_KEYDOWN, SDL_SCANCODE_RSHIFT, SDLK_RSHIFT);
  input.start_frame();
  key(SDL_KEYUP, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
  EXPECT_TRUE(input.held(Key::shift));
  key(SDL_KEYUP, SDL_SCANCODE_RSHIFT, SDLK_RSHIFT);
  EXPECT_FALSE(input.held(Key::shift));
}

TEST_F(SdlEvents, NoKeySticksWhenTheLayoutChangesOrTheFocusIsLost) {
  key(SDL_KEYDOWN, SDL_SCANCODE_Q, SDLK_q);
  key(SDL_KEYDOWN, SDL_SCANCODE_D, SDLK_d);
  input.start_frame();
  key(SDL_KEYUP, SDL_SCANCODE_Q, SDLK_a);
  EXPECT_FALSE(input.held(Key::q));

  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  reader.read(event, input);
  EXPECT_FALSE(input.held(Key::d));
}

TEST_F(SdlEvents, MovementAndTheWheelAddUpWithinAFrame) {
  SDL_Event motion{};
  motion.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, 10, 20, 3, -4};
  SDL_Event wheel{};
  wheel.wheel.type = SDL_MOUSEWHEEL;
  wheel.wheel.preciseY = 0.25F;
  for (const SDL_Event& event : {motion, wheel, motion, wheel}) reader.read(event, input);
  EXPECT_EQ(input.mouse, (Vec2{10, 20}));
  EXPECT_EQ(input.mouse_moved, (Vec2{6, -8}));
  EXPECT_EQ(input.wheel, 0.5F);
  input.start_frame();
  EXPECT_EQ(input.mouse_moved, Vec2{});
  EXPECT_EQ(input.wheel, 0);
}

}  // namespace
}  // namespace muster
