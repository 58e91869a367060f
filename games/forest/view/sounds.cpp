#include "forest/view/sounds.hpp"

#include <utility>

#include "muster/audio/synthesiser.hpp"

namespace muster::embedded {
std::string_view forest_music();
}

namespace forest {

using namespace muster;

// In the order of Cue. A tone is: wave, pitch from and to, start, length, volume.
Sounds::Sounds()
    : music_(std::string(embedded::forest_music()), "the music"),
      sounds_{
          synthesise(
              {{Wave::triangle, 520, 0, 0, 0.08F, 0.4F}, {Wave::triangle, 780, 0, 0.06F, 0.14F, 0.4F}}),
          synthesise(
              {{Wave::triangle, 700, 0, 0, 0.07F, 0.35F}, {Wave::triangle, 470, 0, 0.06F, 0.12F, 0.35F}}),
          synthesise({{Wave::square, 140, 110, 0, 0.16F, 0.15F}}),
          synthesise({{Wave::triangle, 196, 0, 0, 0.35F, 0.45F},
                      {Wave::triangle, 294, 0, 0.25F, 0.8F, 0.45F},
                      {Wave::sine, 588, 0, 0.25F, 0.6F, 0.12F}}),
          synthesise({{Wave::noise, 2400, 700, 0, 0.06F, 0.16F}, {Wave::sine, 190, 110, 0, 0.07F, 0.16F}}),
          synthesise({{Wave::noise, 5000, 1800, 0, 0.09F, 0.08F}}),
          synthesise({{Wave::noise, 700, 120, 0, 0.3F, 0.25F}, {Wave::sine, 120, 50, 0, 0.25F, 0.25F}}),
          synthesise(
              {{Wave::triangle, 330, 110, 0, 0.2F, 0.2F}, {Wave::noise, 1200, 400, 0.08F, 0.12F, 0.1F}}),
          synthesise({{Wave::noise, 1500, 60, 0, 1.4F, 0.7F}, {Wave::sine, 90, 30, 0, 1.2F, 0.6F}}),
          synthesise({{Wave::triangle, 392, 0, 0, 0.3F, 0.4F},
                      {Wave::triangle, 494, 0, 0.18F, 0.3F, 0.4F},
                      {Wave::triangle, 587, 0, 0.36F, 0.3F, 0.4F},
                      {Wave::triangle, 784, 0, 0.54F, 1.2F, 0.45F}}),
          synthesise({{Wave::triangle, 330, 0, 0, 0.5F, 0.4F},
                      {Wave::triangle, 262, 0, 0.4F, 0.5F, 0.4F},
                      {Wave::triangle, 220, 208, 0.8F, 1.4F, 0.45F}})},
      waiting_(sounds_.size()) {}

void Sounds::cue(Cue cue, std::optional<Vec2> at) { waiting_.at(static_cast<std::size_t>(cue)) = {true, at}; }

void Sounds::play(SoundList& list) {
  list.play_music(music_, {.volume = 0.45F});
  for (std::size_t index = 0; index < sounds_.size(); ++index) {
    const Waiting waiting = std::exchange(waiting_[index], {});
    if (waiting.any) list.play_at(sounds_[index], waiting.at.value_or(list.listener.at));
  }
}

}  // namespace forest
