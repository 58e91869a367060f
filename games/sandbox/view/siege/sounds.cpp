#include "sandbox/view/siege/sounds.hpp"

#include "muster/audio/synthesiser.hpp"

namespace sandbox {

// In the order of Cue. A tone is: wave, pitch from and to, start, length, volume.
SiegeSounds::SiegeSounds()
    : sounds_{
          synthesise({{Wave::noise, 4200, 1500, 0, 0.07F, 0.05F}}),
          synthesise({{Wave::noise, 500, 90, 0, 0.3F, 0.2F}, {Wave::sine, 100, 45, 0, 0.25F, 0.2F}}),
          synthesise({{Wave::noise, 1100, 150, 0, 0.45F, 0.3F}}),
          synthesise({{Wave::square, 110, 0, 0, 0.6F, 0.12F}, {Wave::square, 147, 139, 0.5F, 1.3F, 0.14F}}),
          synthesise({{Wave::triangle, 349, 0, 0, 0.4F, 0.4F},
                      {Wave::triangle, 523, 0, 0.3F, 0.4F, 0.4F},
                      {Wave::triangle, 698, 0, 0.6F, 1.4F, 0.45F}}),
          synthesise(
              {{Wave::noise, 900, 50, 0, 1.8F, 0.5F}, {Wave::triangle, 196, 131, 0.4F, 1.8F, 0.4F}})} {}

void SiegeSounds::after_tick(const World& world, EventLog events) {
  for (const ShotLanded& shot : events.of<ShotLanded>()) {
    std::optional<Vec2>& nearest = due_[shot.by == BuildingKind::catapult ? stone : bolt];
    if (!nearest || distance_squared(shot.at, ears_) < distance_squared(*nearest, ears_)) nearest = shot.at;
  }
  if (!events.of<BuildingFell>().empty()) due_[crumble] = ears_;
  const auto& siege = world.singleton<Siege>();
  if (last_ && siege.waves > last_->waves) due_[horn] = ears_;
  if (last_ && siege.is_over() && !last_->is_over())
    due_[siege.winner == defenders ? victory : defeat] = ears_;
  last_ = siege;
}

void SiegeSounds::play(float frame_seconds, SoundList& list) {
  list.play_music(music_, {.volume = 0.45F});
  ears_ = list.listener.at;
  for (std::size_t cue = 0; cue < cue_count; ++cue) {
    quiet_seconds_[cue] -= frame_seconds;
    const std::optional<Vec2> at = std::exchange(due_[cue], std::nullopt);
    if (!at || quiet_seconds_[cue] > 0) continue;
    list.play_at(sounds_[cue], *at);
    quiet_seconds_[cue] = sounds_[cue].seconds() * 0.8F + 0.05F;
  }
}

}  // namespace sandbox
