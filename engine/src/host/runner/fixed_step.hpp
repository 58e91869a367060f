// Turns real time into whole ticks.
#pragma once

#include <cmath>

#include "muster/core/math.hpp"
#include "muster/core/time.hpp"

namespace muster::running {

class FixedStep {
 public:
  /// How many ticks are due after a frame of this length. A stall, such as a dragged window, is not made up
  /// for.
  int advance(float seconds, float speed) {
    constexpr float longest_frame = 0.25F;
    constexpr float highest_speed = 1000;
    owed_ += min(seconds, longest_frame) * clamp(speed, 0, highest_speed) * ticks_per_second;
    const float due = std::floor(owed_);
    owed_ -= due;
    return static_cast<int>(due);
  }

  /// Shows the last tick's end, with the next one due as soon as time passes.
  void rest() { owed_ = std::nextafter(1.F, 0.F); }

  /// How much of the next tick's time has passed, from 0 to 1.
  float between_ticks() const { return owed_; }

 private:
  float owed_ = 0;
};

}  // namespace muster::running
