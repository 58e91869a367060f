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

  /// Its samples, and how long they last.
  std::span<const float> samples() const { return *samples_; }
  float seconds() const { return static_cast<float>(samples_->size()) / samples_per_second; }

  /// Whether they are copies of one sound.
  friend bool operator==(const Sound&, const Sound&) = default;

 private:
  std::shared_ptr<const std::vector<float>> samples_;
};

/// The sounds that start in one frame. Keep one, and clear and refill it for each frame.
class SoundList {
 public:
  /// One call of `play`.
  struct Cue {
    Sound sound;
    float volume = 1;
    float pan = 0;
  };

  /// Starts a sound. `volume` is clamped to 0 to 1, and `pan` to -1 (left) to 1 (right). A volume of 0 adds
  /// nothing.
  void play(const Sound& sound, float volume = 1, float pan = 0);

  /// Empties the list. Sounds that have started play on.
  void clear() { cues_.clear(); }

  /// What has been added, for a Speaker.
  std::span<const Cue> cues() const { return cues_; }

 private:
  std::vector<Cue> cues_;
};

}  // namespace muster
