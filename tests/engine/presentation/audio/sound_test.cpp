#include "muster/audio/sound.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "muster/audio/synthesiser.hpp"
#include "muster/core/error.hpp"

namespace muster {
namespace {

int cycles_in(std::span<const float> samples) {
  int cycles = 0;
  for (std::size_t index = 1; index < samples.size(); ++index)
    cycles += samples[index - 1] > 0 && samples[index] <= 0 ? 1 : 0;
  return cycles;
}

float peak_of(std::span<const float> samples) {
  return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

TEST(Synthesiser, ATonePlaysItsPitchAtItsTime) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::square}) {
    const Sound sound = synthesise({{wave, 300, 300, 0.5F, 1, 0.4F}});
    ASSERT_EQ(sound.seconds(), 1.5F);
    EXPECT_EQ(peak_of(sound.samples().first(22050)), 0);
    EXPECT_NEAR(cycles_in(sound.samples()), 300, 1);
    EXPECT_NEAR(peak_of(sound.samples()), 0.4F, 0.02F);
  }
}

TEST(Synthesiser, AGlideMovesEvenlyThroughTheOctaves) {
  const Sound sound = synthesise({{.from_hertz = 200, .to_hertz = 800, .seconds = 2}});
  EXPECT_NEAR(cycles_in(sound.samples().first(44100)), 200 / std::log(2), 2);
  EXPECT_NEAR(cycles_in(sound.samples().last(44100)), 400 / std::log(2), 2);
}

TEST(Synthesiser, NoiseIsBrighterAtAHigherPitch) {
  const int rumble = cycles_in(synthesise({{Wave::noise, 400}}).samples());
  EXPECT_GT(rumble, 5);
  EXPECT_GT(cycles_in(synthesise({{Wave::noise, 8000}}).samples()), 10 * rumble);
}

TEST(Synthesiser, EveryWaveStartsAndEndsWithoutAClick) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::square, Wave::noise}) {
    const Sound sound = synthesise({{wave, 5000, 5000, 0, 0.05F, 1}});
    EXPECT_LT(peak_of(sound.samples().first(8)), 0.05F);
    EXPECT_LT(peak_of(sound.samples().last(8)), 0.05F);
    EXPECT_GT(peak_of(sound.samples()), 0.5F);
  }
}

TEST(Synthesiser, ALoudChordIsTurnedDown) {
  EXPECT_EQ(peak_of(synthesise(std::vector<Tone>(9)).samples()), 1);
}

TEST(Synthesiser, RefusesTonesOutOfRange) {
  for (const Tone tone : {Tone{.from_hertz = 0}, Tone{.to_hertz = NAN}, Tone{.start_seconds = -1},
                          Tone{.seconds = 1e9F}, Tone{.volume = NAN}}) {
    EXPECT_THROW(synthesise({tone}), Misuse);
  }
  EXPECT_THROW(Sound({0, NAN}), Misuse);
}

TEST(SoundList, KeepsVolumeAndPanInRangeAndSkipsSilence) {
  const Sound sound = synthesise({Tone{}});
  SoundList list;
  for (const float volume : {0.F, NAN, 7.F}) list.play(sound, volume, -3);
  ASSERT_EQ(list.cues().size(), 1U);
  EXPECT_EQ(list.cues()[0].volume, 1);
  EXPECT_EQ(list.cues()[0].pan, -1);
  list.clear();
  EXPECT_TRUE(list.cues().empty());
}

}  // namespace
}  // namespace muster
