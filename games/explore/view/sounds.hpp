// Explore's music and sounds.
#pragma once

#include "muster/audio/sound.hpp"

#include "explore/sim/components.hpp"

namespace explore {

class Sounds {
 public:
  enum class Cue { word, door, way, find, end };  // a later one drowns an earlier one

  Sounds();

  void cue(Cue cue) { due_ = std::max(due_.value_or(cue), cue); }
  void note(EventLog events);
  void play(SoundList& list);

 private:
  Music music_;
  std::vector<Sound> sounds_;  // by Cue
  std::optional<Cue> due_;
};

}  // namespace explore
