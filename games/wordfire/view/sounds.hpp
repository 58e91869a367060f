// The game's music, and its sounds, which are all synthesised.
#pragma once

#include "muster/audio/sound.hpp"

#include "wordfire/sim/events.hpp"

namespace wordfire {

class Sounds {
 public:
  enum class Cue { key, slip, erase, miss, shot, armour, word, death, boom, breach, wave, boss, over, menu };

  Sounds();

  void note(EventLog events);
  void add(Cue cue, float x = muzzle.x);

  // Adds the music, and the sounds queued since the last call to `list`.
  void play(SoundList& list);

 private:
  Music music_;
  std::vector<Sound> bank_;  // by Cue
  std::vector<Sound> keys_;  // in turn, so that fast typing does not drone
  std::size_t keys_played_ = 0;
  std::vector<std::pair<Cue, float>> waiting_;
};

}  // namespace wordfire
