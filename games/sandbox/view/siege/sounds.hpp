// Siege's sounds.
#pragma once

#include "muster/view/view.hpp"

#include "sandbox/sim/siege/state.hpp"
#include "sandbox/view/music.hpp"

namespace sandbox {

class SiegeSounds {
 public:
  SiegeSounds();

  void after_tick(const World& world, EventLog events);
  void play(float frame_seconds, SoundList& list);

 private:
  enum Cue { bolt, stone, crumble, horn, victory, defeat, cue_count };

  Music music_ = battle_music();
  std::vector<Sound> sounds_;
  std::array<std::optional<Vec2>, cue_count> due_{};  // the nearest of each
  Vec2 ears_;
  std::array<float, cue_count> quiet_seconds_{};  // a hundred towers must not sound like a hundred
  std::optional<Siege> last_;
};

}  // namespace sandbox
