// Sounds, and the list of those that start in one frame, as plain data. A Speaker plays the list.
#pragma once

#include <memory>
#include <span>
#include <vector>

namespace muster {

/// Mono samples from -1 to 1. It never changes, and copies share their data.
class Sound {
 public:
  static constexpr int samples_per_second = 44100;

  /// The samples must be finite.
  explicit Sound(std::vector<float> samples);

  std::span<const float> samples() const { return *samples_; }
  float seconds() const { return static_cast<float>(samples_->size()) / samples_per_second; }

  /// Whether they are copies of one sound.
  friend bool operator==(const Sound&, const Sound&) = default;

 private:
  std::shared_ptr<const std::vector<float>> samples_;
};

/// Keep one, and clear and refill it for each frame.
class SoundList {
 public:
  struct Cue {
    Sound sound;
    float volume = 1;
    float pan = 0;
  };

  /// `volume` is kept from 0 to 1, and `pan` from -1, the left, to 1. Nothing is added at a volume of 0.
  void play(const Sound& sound, float volume = 1, float pan = 0);

  void clear() { cues_.clear(); }

  std::span<const Cue> cues() const { return cues_; }

 private:
  std::vector<Cue> cues_;
};

}  // namespace muster
