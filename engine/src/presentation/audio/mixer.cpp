#include "presentation/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/audio/decoder.hpp"

namespace muster::detail {

using Cue = SoundList::Cue;

Mixer::Mixer() = default;
Mixer::~Mixer() = default;

void Mixer::play(const SoundList& list) {
  std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
  start_sounds(list.cues());
  follow_music(list);
}

int Mixer::playing() const {
  return static_cast<int>(std::ssize(voices_) - std::ranges::count_if(voices_, &Voice::is_over));
}

void Mixer::start_sounds(std::span<const Cue> cues) {
  const auto chosen_copies = [&](const Cue* cue) {
    return std::ranges::count(chosen_, cue->sound, &Cue::sound);
  };
  loudest_first_.clear();
  for (const Cue& cue : cues) {
    if (!cue.sound.samples().empty()) loudest_first_.push_back(&cue);
  }
  std::ranges::sort(loudest_first_, [](const Cue* a, const Cue* b) {
    return a->volume != b->volume ? a->volume > b->volume : a < b;
  });
  chosen_.clear();
  for (const Cue* cue : loudest_first_) {
    if (chosen_.size() == SoundList::most_playing) break;
    if (chosen_copies(cue) < SoundList::most_copies_started) chosen_.push_back(cue);
  }
  for (const Cue* cue : chosen_) {
    if (voices_.size() == SoundList::most_playing ||
        std::ranges::count(voices_, cue->sound, &Voice::sound) >= SoundList::most_copies_playing)
      continue;
    // Copies that start together are in phase, and would add up to clipping.
    const float volume = cue->volume / std::sqrt(static_cast<float>(chosen_copies(cue)));
    const float angle = (cue->pan + 1) * pi / 4;  // equally loud wherever it is
    voices_.push_back({cue->sound, Vec2{std::cos(angle), std::sin(angle)} * volume});
  }
}

void Mixer::follow_music(const SoundList& list) {
  constexpr std::size_t most_tracks = 4;
  for (Track& track : tracks_) {
    track.wanted = list.music() && list.music()->first == track.music;
    if (track.wanted) track.options = list.music()->second;
    track.decoder->set_loops(track.options.loops);
  }
  std::erase_if(tracks_, [](const Track& track) { return !track.wanted && track.gain == 0; });
  if (!list.music() || std::ranges::any_of(tracks_, &Track::wanted)) return;
  const auto& [music, options] = *list.music();
  tracks_.push_back(
      {music, options, std::make_unique<SoundDecoder>(music.bytes(), "the music", options.loops)});
  if (tracks_.size() > most_tracks) tracks_.pop_front();
}

void Mixer::mix(std::span<float> stereo) {
  std::ranges::fill(stereo, 0);
  for (Voice& voice : voices_) {
    const std::span rest = voice.sound.samples().subspan(voice.played);
    const std::size_t frames = std::min(rest.size(), stereo.size() / 2);
    const Vec2 gains = voice.gains * effects_volume;
    for (std::size_t frame = 0; frame < frames; ++frame) {
      stereo[2 * frame] += rest[frame] * gains.x;
      stereo[2 * frame + 1] += rest[frame] * gains.y;
    }
    voice.played += frames;
  }
  decoded_.resize(stereo.size());
  for (Track& track : tracks_) {
    const float goal = track.wanted ? clamp(track.options.volume, 0, 1) : 0;
    const float step = 1 / (clamp(track.options.fade_seconds, 1e-6F, 60) * 2 * Sound::samples_per_second);
    const float start = track.gain;
    const auto gain_after = [&](std::size_t samples) {
      const float change = step * static_cast<float>(samples);
      return clamp(goal, start - change, start + change);
    };
    const std::span decoded = track.decoder->read(decoded_);
    for (std::size_t index = 0; index < decoded.size(); ++index)
      stereo[index] += decoded[index] * gain_after(index + 1) * music_volume;
    track.gain = gain_after(stereo.size());
  }
  for (float& sample : stereo) sample = clamp(sample, -1, 1);
}

}  // namespace muster::detail
