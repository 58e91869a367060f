// Sounds and music, and the list of what is heard in one frame, as plain data. A Speaker plays the list.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "muster/core/math.hpp"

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

/// Decodes a WAV, Ogg, FLAC or MP3 file of at most five minutes, and makes it mono. Throws InputError.
Sound read_sound(const std::filesystem::path& path);

/// The same for the bytes of one. `source` names it in messages.
Sound decode_sound(std::string_view bytes, std::string_view source);

/// A track, in stereo. It stays compressed, and is decoded while it plays. Copies share their data.
class Music {
 public:
  /// From the bytes of such a file. Throws InputError, naming `source`.
  Music(std::string bytes, std::string_view source);

  std::string_view bytes() const { return *bytes_; }
  float seconds() const { return seconds_; }

  /// Whether they were made of the same bytes, so a track plays on from one view into the next.
  friend bool operator==(const Music& a, const Music& b) { return a.checksum_ == b.checksum_; }

 private:
  std::shared_ptr<const std::string> bytes_;
  std::uint64_t checksum_;
  float seconds_ = 0;
};

/// From a file of at most 256 MiB. Throws InputError.
Music read_music(const std::filesystem::path& path);

/// How music plays.
struct MusicOptions {
  float volume = 1;  ///< From 0 to 1.
  float fade_seconds =
      1;  ///< Of its start, of a change of volume, and of its end when it is no longer asked for.
  bool loops = true;
};

/// Where the player's ears are, on the ground.
struct Listener {
  Vec2 at{};
  float radius = 20;  ///< Within this a sound has its full volume. At twice as far it has a quarter.
  Vec2 right{1, 0};   ///< Of length 1.
};

/// The sounds that start in one frame, and its music. Keep one, and clear and refill it for each frame.
class SoundList {
 public:
  static constexpr int most_copies_started = 3;  ///< of one sound, by one list
  static constexpr int most_copies_playing = 8;  ///< of one sound
  static constexpr int most_playing = 32;

  /// Set it before `play_at`.
  Listener listener;

  /// One call of `play`.
  struct Cue {
    Sound sound;
    float volume = 1;
    float pan = 0;
  };

  /// Starts a sound. `volume` is clamped to 0 to 1, and `pan` to -1 (left) to 1 (right). A volume of 0 adds
  /// nothing.
  void play(const Sound& sound, float volume = 1, float pan = 0);

  /// The same for a sound at a place, which is fainter and to one side as the listener hears it.
  void play_at(const Sound& sound, Vec2 at, float volume = 1);

  /// Call it in every frame in which that track is to be heard. Another track, or none, fades it out.
  void play_music(const Music& music, const MusicOptions& options = {}) { music_.emplace(music, options); }

  /// Empties the list. Sounds that have started play on.
  void clear() {
    cues_.clear();
    music_.reset();
  }

  /// What has been added, for a Speaker.
  std::span<const Cue> cues() const { return cues_; }
  const std::optional<std::pair<Music, MusicOptions>>& music() const { return music_; }

 private:
  std::vector<Cue> cues_;
  std::optional<std::pair<Music, MusicOptions>> music_;
};

}  // namespace muster
