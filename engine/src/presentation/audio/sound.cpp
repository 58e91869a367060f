#include "muster/audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "muster/core/error.hpp"
#include "muster/core/math.hpp"

namespace muster {

Sound::Sound(std::vector<float> samples)
    : samples_(std::make_shared<const std::vector<float>>(std::move(samples))) {
  if (!std::ranges::all_of(*samples_, [](float sample) { return std::isfinite(sample); })) {
    misuse({"the samples of a Sound must be finite"});
  }
}

void SoundList::play(const Sound& sound, float volume, float pan) {
  if (volume > 0) cues_.push_back({sound, min(volume, 1), std::isnan(pan) ? 0 : clamp(pan, -1, 1)});
}

void SoundList::play_at(const Sound& sound, Vec2 at, float volume) {
  constexpr float widest_pan = 0.7F;
  constexpr float faintest = 0.01F;
  const Vec2 offset = (at - listener.at) / listener.radius;
  const float share = length_squared(offset) <= 1 ? 1 : 1 / length_squared(offset);
  if (share > faintest) play(sound, volume * share, widest_pan * clamp(dot(offset, listener.right), -1, 1));
}

}  // namespace muster
