// How fast a guest in a window runs the ticks that have arrived.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "muster/core/time.hpp"

namespace muster::net {

/// Ticks come in bursts, some of them late. Running dry puts a guest further behind, which leaves it more in
/// hand for the next time. What it has had in hand for seconds without need, it works off by running a little
/// faster. So the delay settles at what the line calls for.
class Pacer {
 public:
  /// In game seconds a real one, for a frame of this length.
  float speed(float seconds, std::uint64_t ticks_ready, std::uint8_t host_speed) {
    constexpr float watching_time = 2;
    const auto base = static_cast<float>(std::max<int>(host_speed, 1));
    const float in_hand = static_cast<float>(ticks_ready) / (base * ticks_per_second) - seconds;
    least_in_hand_ = std::min(least_in_hand_, in_hand);
    watched_ += seconds;
    if (watched_ >= watching_time) {
      spare_ = least_in_hand_ - tick_seconds;
      least_in_hand_ = std::numeric_limits<float>::max();
      watched_ = 0;
    }
    // More than a second is from a stall or a late start, and goes quickly.
    if (in_hand > 1) spare_ = std::max(spare_, in_hand - 0.5F);
    if (spare_ <= 0) return base;
    const float haste = std::max(0.05F, 2 * spare_);
    spare_ -= haste * seconds;
    return base * (1 + haste);
  }

 private:
  float least_in_hand_ = std::numeric_limits<float>::max();  // all in real seconds
  float watched_ = 0;
  float spare_ = 0;
};

}  // namespace muster::net
