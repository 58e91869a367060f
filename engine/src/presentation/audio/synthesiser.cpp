#include "muster/audio/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

#include "muster/core/error.hpp"
#include "muster/core/math.hpp"

namespace muster {
namespace {

constexpr float longest_seconds = 60;
constexpr double rate = Sound::samples_per_second;
constexpr double attack_samples = 0.004 * rate;
constexpr double square_edge_samples = 3;  // a sharper edge would alias

std::size_t in_samples(float seconds) {
  return static_cast<std::size_t>(std::lround(static_cast<double>(seconds) * rate));
}

void check(const Tone& tone) {
  const bool pitched =
      tone.from_hertz > 0 && tone.to_hertz >= 0 && std::isfinite(tone.from_hertz + tone.to_hertz);
  const bool timed =
      tone.start_seconds >= 0 && tone.seconds >= 0 && tone.start_seconds + tone.seconds <= longest_seconds;
  const bool audible = tone.volume >= 0 && tone.volume <= 1;
  if (!pitched || !timed || !audible) {
    misuse({"a Tone needs a pitch above 0, a volume from 0 to 1, and to lie within the first 60 seconds"});
  }
}

class Oscillator {
 public:
  explicit Oscillator(Wave wave) : wave_(wave) {}

  /// `step` is the part of a cycle that one sample takes, at most a half.
  double next(double step) {
    const double value = value_at(step);
    phase_ += step;
    if (phase_ >= 1) {
      phase_ -= 1;
      noise_state_ = noise_state_ * 1664525U + 1013904223U;
      noise_from_ = std::exchange(noise_to_, noise_state_ / 2147483648.0 - 1);
    }
    return value;
  }

 private:
  double value_at(double step) const {
    const double triangle = 1 - 4 * std::abs(std::remainder(phase_ - 0.25, 1));
    switch (wave_) {
      case Wave::triangle: return triangle;
      case Wave::square:
        return std::clamp(triangle / std::min(2 * square_edge_samples * step, 1.0), -1.0, 1.0);
      case Wave::noise: return std::lerp(noise_from_, noise_to_, phase_);
      case Wave::sine: break;
    }
    return std::sin(2 * std::numbers::pi * phase_);
  }

  Wave wave_;
  double phase_ = 0;
  std::uint32_t noise_state_ = 1;
  double noise_from_ = 0;
  double noise_to_ = 1;
};

void add(const Tone& tone, std::span<float> samples) {
  const auto step_of = [](float hertz) { return std::min(static_cast<double>(hertz) / rate, 0.5); };
  const auto count = static_cast<double>(samples.size());
  double step = step_of(tone.from_hertz);
  const double glide = tone.to_hertz > 0 ? std::pow(step_of(tone.to_hertz) / step, 1 / count) : 1;
  const double attack = std::min(attack_samples, count / 4);
  Oscillator oscillator(tone.wave);
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const auto done = static_cast<double>(index);
    const double left = 1 - (done + 1) / count;
    const double envelope = std::min(done / attack, 1.0) * left * std::sqrt(left);
    samples[index] += tone.volume * static_cast<float>(oscillator.next(step) * envelope);
    step *= glide;
  }
}

}  // namespace

Sound synthesise(std::span<const Tone> tones) {
  std::vector<float> samples;
  for (const Tone& tone : tones) {
    check(tone);
    const std::size_t first = in_samples(tone.start_seconds);
    const std::size_t count = in_samples(tone.seconds);
    if (count == 0) continue;
    samples.resize(std::max(samples.size(), first + count));
    add(tone, std::span(samples).subspan(first, count));
  }
  float peak = 1;
  for (const float sample : samples) peak = max(peak, std::abs(sample));
  for (float& sample : samples) sample /= peak;
  return Sound(std::move(samples));
}

Sound synthesise(std::initializer_list<Tone> tones) {
  return synthesise(std::span(tones.begin(), tones.size()));
}

}  // namespace muster
