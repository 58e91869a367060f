#include "explore/view/sounds.hpp"

#include "muster/audio/synthesiser.hpp"

namespace muster::embedded {
std::string_view explore_music();
}

namespace explore {
namespace {

Sound arpeggio(std::initializer_list<float> pitches, float pace) {
  std::vector<Tone> tones;
  for (const float hertz : pitches) {
    tones.push_back({Wave::triangle, hertz, 0, pace * static_cast<float>(tones.size()), 0.45F, 0.3F});
  }
  return synthesise(tones);
}

}  // namespace

Sounds::Sounds()
    : music_(std::string(embedded::explore_music()), "the music"),
      sounds_{synthesise(
                  {{Wave::triangle, 440, 520, 0, 0.06F, 0.2F}, {Wave::triangle, 392, 0, 0.07F, 0.08F, 0.2F}}),
              synthesise(
                  {{Wave::noise, 900, 300, 0, 0.08F, 0.3F}, {Wave::triangle, 180, 260, 0.08F, 0.35F, 0.25F}}),
              synthesise({{Wave::noise, 300, 1400, 0, 0.4F, 0.12F}}), arpeggio({784, 988, 1319}, 0.07F),
              arpeggio({523, 659, 784, 1047, 784, 1047, 1319, 1568}, 0.12F)} {}

void Sounds::note(EventLog events) {
  if (!events.of<Spoke>().empty()) cue(Cue::word);
  if (!events.of<Opened>().empty()) cue(Cue::door);
  if (!events.of<Travelled>().empty()) cue(Cue::way);
  if (!events.of<Found>().empty()) cue(Cue::find);
}

void Sounds::play(SoundList& list) {
  list.play_music(music_, {.volume = 0.45F});
  if (const std::optional<Cue> due = std::exchange(due_, std::nullopt))
    list.play(sounds_[static_cast<std::size_t>(*due)]);
}

}  // namespace explore
