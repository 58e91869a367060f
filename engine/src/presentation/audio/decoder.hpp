// Reads a sound file in memory a piece at a time, as stereo at the engine's rate.
#pragma once

#include <array>

#include <samplerate.h>
#include <sndfile.h>

#include "muster/audio/sound.hpp"

namespace muster::detail {

class SoundDecoder {
 public:
  /// The bytes must outlive it. Throws InputError, naming `source`.
  SoundDecoder(std::string_view bytes, std::string_view source, bool loops = false);
  SoundDecoder(const SoundDecoder&) = delete;
  SoundDecoder& operator=(const SoundDecoder&) = delete;

  void set_loops(bool loops) { loops_ = loops; }

  /// As the file states it.
  double seconds() const { return static_cast<double>(info_.frames) / info_.samplerate; }

  /// Fills the front of `stereo` with left and right in turn, and returns that part. It is all of it until
  /// the end.
  std::span<float> read(std::span<float> stereo);

 private:
  struct Cursor {
    std::string_view bytes;
    sf_count_t at = 0;
  };

  static constexpr std::size_t block_frames = 1024;

  std::span<float> next_block(std::size_t most_frames);

  Cursor cursor_;
  bool loops_;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
  std::unique_ptr<SRC_STATE, SRC_STATE* (*)(SRC_STATE*)> resampler_{nullptr, src_delete};
  std::vector<float> channels_;
  std::array<float, 2 * block_frames> block_{};
};

}  // namespace muster::detail
