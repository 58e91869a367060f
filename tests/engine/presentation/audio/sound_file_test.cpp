#include <cmath>
#include <numeric>

#include <sndfile.h>

#include "presentation/audio/mixer.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace muster::sound_file_test {
namespace {

constexpr int second = Sound::samples_per_second;

struct SoundFiles : testing::Test {
  /// One second of `left(time)`, and of its half on the right.
  template <class Wave>
  std::string file_of(int format, int rate, const Wave& left) const {
    const std::string path = folder / "tön.snd";
    SF_INFO info{0, rate, 2, format, 0, 0};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open(path.c_str(), SFM_WRITE, &info), sf_close);
    for (int frame = 0; frame < rate; ++frame) {
      const float sample = left(static_cast<float>(frame) / static_cast<float>(rate));
      sf_writef_float(file.get(), std::array{sample, sample / 2}.data(), 1);
    }
    return path;
  }

  Music level(float value) const {
    return read_music(
        file_of(SF_FORMAT_WAV | SF_FORMAT_FLOAT, second, [&](float /*time*/) { return value; }));
  }

  /// Plays the list for that long, and returns the last samples of the left and the right.
  Vec2 after(float seconds) {
    mixer.play(list);
    std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * second));
    mixer.mix(stereo);
    return {stereo[stereo.size() - 2], stereo.back()};
  }

  support::Folder folder;
  detail::Mixer mixer;
  SoundList list;
};

TEST_F(SoundFiles, KeepTheirPitchAndLengthInAnyFormatAndAtAnyRate) {
  const auto tone = [](float time) { return 0.8F * std::sin(2 * pi * 440 * time); };
  for (const auto& [format, rate] : {std::pair{SF_FORMAT_WAV | SF_FORMAT_PCM_16, second},
                                     {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11025},
                                     {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96000},
                                     {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 48000}}) {
    const Sound sound = read_sound(file_of(format, rate, tone));
    EXPECT_NEAR(sound.seconds(), 1, 0.01) << rate;
    for (int sample = 20'000; sample < 20'100; ++sample)
      ASSERT_NEAR(sound.samples()[sample], 0.75F * tone(static_cast<float>(sample) / second), 0.04) << rate;
  }
}

TEST_F(SoundFiles, ABadOneIsRefusedByName) {
  file_of(SF_FORMAT_OGG | SF_FORMAT_VORBIS, second, [](float time) { return std::sin(9999 * time); });
  for (const std::string& bytes :
       {std::string(), std::string("<html>"), folder.read("tön.snd").substr(0, 2000)}) {
    EXPECT_TRUE(support::is_bad_input([&] { decode_sound(bytes, "a.ogg"); }, {"a.ogg", "Ogg Vorbis"}));
    EXPECT_TRUE(support::is_bad_input([&] { Music(bytes, "a.ogg"); }, {"a.ogg", "Ogg Vorbis"}));
  }
  EXPECT_TRUE(support::is_bad_input([&] { read_music(folder / "lost.ogg"); }, {"lost.ogg"}));
}

TEST_F(SoundFiles, MusicLoopsWithoutAGapOrElseEnds) {
  const Music ramp =
      read_music(file_of(SF_FORMAT_WAV | SF_FORMAT_FLOAT, second, [](float time) { return time; }));
  list.play_music(ramp, {.fade_seconds = 0});
  EXPECT_LT(length(after(2.5F) - Vec2{0.5F, 0.25F}), 1e-4F);
  list.play_music(level(0.5F), {.fade_seconds = 0, .loops = false});
  EXPECT_EQ(after(0.9F).x, 0.5F);
  EXPECT_EQ(after(0.2F).x, 0);
  EXPECT_EQ(after(0.2F).x, 0);
}

TEST_F(SoundFiles, MusicFadesInAndOverAndOutAndFollowsItsVolume) {
  list.play_music(level(0.8F), {.fade_seconds = 2});
  EXPECT_NEAR(after(1).x, 0.4, 1e-3);
  list.play_music(level(0.8F), {.fade_seconds = 2});
  EXPECT_NEAR(after(1).x, 0.8, 1e-3);
  list.play_music(level(-0.4F));
  EXPECT_NEAR(after(0.5F).x, 0.6 - 0.2, 1e-3);
  mixer.music_volume = 0.5F;
  EXPECT_NEAR(after(2).x, -0.2, 1e-3);
  list.clear();
  EXPECT_EQ(after(1.1F).x, 0);
}

TEST_F(SoundFiles, APlacedSoundIsFainterFarAwayAndComesFromItsSide) {
  const Sound click(std::vector(10, 1.F));
  list.listener = {{100, 0}, 10, {0, 1}};
  for (const Vec2 at : {Vec2{105, 0}, Vec2{100, -20}, Vec2{900, 0}, Vec2{NAN, 0}}) list.play_at(click, at);
  ASSERT_EQ(list.cues().size(), 2U);
  EXPECT_EQ((Vec2{list.cues()[0].volume, list.cues()[0].pan}), (Vec2{1, 0}));
  EXPECT_EQ((Vec2{list.cues()[1].volume, list.cues()[1].pan}), (Vec2{0.25F, -0.7F}));
}

}  // namespace
}  // namespace muster::sound_file_test
