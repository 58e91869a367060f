// Makes short sounds from a few gliding tones, so that a game needs no sound files.
#pragma once

#include <initializer_list>
#include <span>

#include "muster/audio/sound.hpp"

namespace muster {

/// The waveform of a Tone.
enum class Wave { sine, triangle, square, noise };

/// One oscillator of a synthesised sound. It starts quickly and fades to nothing, without a click at either
/// end.
struct Tone {
  Wave wave = Wave::sine;
  float from_hertz = 440;  ///< above 0; noise rumbles when it is low and hisses when it is high
  float to_hertz = 0;      ///< where the pitch glides to; at 0 it stays
  float start_seconds = 0;
  float seconds = 0.2F;
  float volume = 0.5F;  ///< from 0 to 1
};

/// Adds up the tones, and turns the sum down if it would clip. They must end within a minute.
Sound synthesise(std::span<const Tone> tones);
Sound synthesise(std::initializer_list<Tone> tones);

}  // namespace muster
