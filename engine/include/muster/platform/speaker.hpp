// Plays sounds on the system's audio device, if there is one.
#pragma once

#include <memory>

#include "muster/audio/sound.hpp"

namespace muster {

/// Only one can exist at a time, with or without a Window. Use it on the thread that made it.
class Speaker {
 public:
  /// Without a device it prints nothing, and plays nothing.
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Starts the sounds, follows the music, and returns. Beyond the limits of SoundList, the quietest are left
  /// out.
  void play(const SoundList& list);

  /// Each is from 0 to 1, and 1 at first.
  void set_volumes(float music, float effects);

  bool has_device() const;

  /// How many sounds have started and not yet ended.
  int playing() const;

 private:
  class Device;
  std::unique_ptr<Device> device_;  // none without a device
};

}  // namespace muster
