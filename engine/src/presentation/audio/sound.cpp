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

}  // namespace muster
