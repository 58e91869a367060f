// The game's sounds, and those that are waiting for the next frame.
#pragma once

#include <optional>

#include "muster/audio/sound.hpp"

namespace forest {

enum class Cue { buy, sell, refuse, wave, blow, shot, burst, death, blast, victory, defeat };

class Sounds {
 public:
  Sounds();

  // Queues a sound. With a position, it is panned to that side, and is quieter out of view.
  void cue(Cue cue, std::optional<muster::Vec2> at = {});

  // Moves the queued sounds into `list`, with the music.
  void play(muster::SoundList& list);

 private:
  struct Waiting {
    bool any = false;
    std::optional<muster::Vec2> at;
  };

  muster::Music music_;
  std::vector<muster::Sound> sounds_;
  std::vector<Waiting> waiting_;  // one of each at most, so that a large fight is no louder than a small one
};

}  // namespace forest
