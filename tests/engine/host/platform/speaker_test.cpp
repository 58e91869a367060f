#include "muster/platform/speaker.hpp"

#include <array>
#include <cstring>
#include <optional>

#include <SDL.h>
#include <gtest/gtest.h>

#include "muster/core/error.hpp"
#include "muster/platform/window.hpp"

#include "support/folder.hpp"

namespace muster {
namespace {

struct Speakers : testing::Test {
  Speakers() { use_driver("dummy"); }

  static void use_driver(const char* name) { SDL_setenv("SDL_AUDIODRIVER", name, 1); }

  /// Plays the list to its end, and returns the sums of the samples that reached the left and the right.
  static std::array<double, 2> record(const SoundList& list) {
    const support::Folder folder;
    use_driver("disk");
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "out.raw").c_str(), 1);
    {
      Speaker speaker;
      speaker.play(list);
      for (int wait = 0; wait < 6000 && speaker.playing() > 0; ++wait) SDL_Delay(5);
    }
    const std::string bytes = folder.read("out.raw");
    std::array<double, 2> sums{};
    for (std::size_t index = 0; index < bytes.size() / 2; ++index) {
      Sint16 sample = 0;
      std::memcpy(&sample, &bytes[2 * index], 2);
      sums[index % 2] += sample / 32767.0;
    }
    return sums;
  }

  /// It outlasts any test.
  Sound drone{std::vector<float>(std::size_t{30} * Sound::samples_per_second)};
  SoundList list;
};

TEST_F(Speakers, PlayAllOfASoundAtItsVolumeOnItsSide) {
  list.play(Sound(std::vector(2000, 0.5F)), 0.5F, -1);
  list.play(Sound(std::vector(1000, -0.8F)), 1, 1);
  const auto [left, right] = record(list);
  EXPECT_NEAR(left, 500, 1);
  EXPECT_NEAR(right, -800, 1);
}

TEST_F(Speakers, KeepTheLoudestCopies) {
  const Sound sound(std::vector(1000, 0.3F));
  for (int copy = 0; copy < 100; ++copy) list.play(sound, 0.2F, -1);
  for (int copy = 0; copy < SoundList::most_copies_started; ++copy) list.play(sound, 1, 1);
  const auto [left, right] = record(list);
  EXPECT_EQ(left, 0);
  EXPECT_GT(right, 300);
}

TEST_F(Speakers, LimitTheCopiesOfOneSound) {
  Speaker speaker;
  for (int copy = 0; copy < 1000; ++copy) list.play(drone);
  speaker.play(list);
  EXPECT_EQ(speaker.playing(), SoundList::most_copies_started);
  for (int frame = 0; frame < 5; ++frame) speaker.play(list);
  EXPECT_EQ(speaker.playing(), SoundList::most_copies_playing);
  EXPECT_THROW(Speaker(), Misuse);
}

TEST_F(Speakers, WithoutADeviceAreSilentInEveryWay) {
  list.play(drone);
  use_driver("disk");  // which prints a warning whenever it opens
  const support::Folder folder;
  SDL_setenv("SDL_DISKAUDIOFILE", folder.path().c_str(), 1);
  for (int attempt = 0; attempt < 2; ++attempt, use_driver("absent")) {
    testing::internal::CaptureStderr();
    Speaker speaker;
    speaker.play(list);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_FALSE(speaker.has_device());
    EXPECT_EQ(SDL_WasInit(SDL_INIT_EVERYTHING), 0U);
  }
}

TEST_F(Speakers, OutliveAWindowAndAreOutlivedByOne) {
  std::optional<Window> window(std::in_place, WindowOptions{.visible = false});
  std::optional<Speaker> speaker(std::in_place);
  SDL_Event quit{SDL_QUIT};
  SDL_PushEvent(&quit);
  window.reset();
  ASSERT_NE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  list.play(drone);
  speaker->play(list);
  EXPECT_EQ(speaker->playing(), 1);

  window.emplace(WindowOptions{.visible = false});
  speaker.reset();
  EXPECT_NE(SDL_GL_GetCurrentContext(), nullptr);
  EXPECT_FALSE(window->poll().quit);
  window.reset();
  EXPECT_EQ(SDL_WasInit(SDL_INIT_EVERYTHING), 0U);
}

}  // namespace
}  // namespace muster
