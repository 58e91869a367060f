// Adds up the sounds and the music that are playing. It needs no device, and no lock is taken here.
#pragma once

#include <list>

#include "muster/audio/sound.hpp"

namespace muster::detail {

class SoundDecoder;

class Mixer {
 public:
  Mixer();
  ~Mixer();

  /// Starts the list's sounds, and follows its music.
  void play(const SoundList& list);

  /// Overwrites `stereo` with what comes next: left and right in turn, from -1 to 1.
  void mix(std::span<float> stereo);

  /// Of sounds, not of music.
  int playing() const;

  float music_volume = 1;
  float effects_volume = 1;

 private:
  struct Voice {
    Sound sound;
    Vec2 gains;
    std::size_t played = 0;

    bool is_over() const { return played == sound.samples().size(); }
  };

  struct Track {
    Music music;
    MusicOptions options;
    std::unique_ptr<SoundDecoder> decoder;
    float gain = 0;
    bool wanted = true;
  };

  void start_sounds(std::span<const SoundList::Cue> cues);
  void follow_music(const SoundList& list);

  std::vector<Voice> voices_;
  std::list<Track> tracks_;
  std::vector<const SoundList::Cue*> loudest_first_;
  std::vector<const SoundList::Cue*> chosen_;
  std::vector<float> decoded_;
};

}  // namespace muster::detail
