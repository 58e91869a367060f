// Plays sounds on the system's audio device, if there is one.
#pragma once

#include <memory>

#include "muster/audio/sound.hpp"

namespace muster {

/// Only one can exist at a time, with or without a Window. Use it on the thread that made it.
class Speaker {
 public:
  static constexpr int most_copies_started = 3;  ///< of one sound, by one call of `play`
  static constexpr int most_copies_playing = 8;  ///< of one sound
  static constexpr int most_playing = 32;

  /// Without a device it prints nothing, and plays nothing.
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Starts the sounds and returns. Beyond the limits above, the quietest are left out.
  void play(const SoundList& list);

  bool has_device() const;

  /// How many sounds have started and not yet ended.
  int playing() const;

 private:
  class Mixer;
  std::unique_ptr<Mixer> mixer_;  // none without a device
};

}  // namespace muster
