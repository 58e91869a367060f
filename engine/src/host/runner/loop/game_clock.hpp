// Keeps a game in a window to real time: decides how many ticks each frame has, and runs them.
#pragma once

#include <cmath>

#include "host/runner/session/session.hpp"

namespace muster::running {

// Turns real time into whole ticks.
class FixedStep {
 public:
  // How many ticks are due after a frame of this length. A stall, such as a dragged window, is not made up
  // for.
  int advance(float seconds, float speed, int tick_rate = ticks_per_second) {
    constexpr float longest_frame = 0.25F;
    constexpr float highest_speed = 1000;
    owed_ += min(seconds, longest_frame) * clamp(speed, 0, highest_speed) * static_cast<float>(tick_rate);
    const float due = std::floor(owed_);
    owed_ -= due;
    return static_cast<int>(due);
  }

  // Shows the last tick's end, with the next one due as soon as time passes.
  void rest() { owed_ = std::nextafter(1.F, 0.F); }

  // How much of the next tick's time has passed, from 0 to 1.
  float between_ticks() const { return owed_; }

 private:
  float owed_ = 0;
};

class GameClock {
 public:
  // `limit` is the value of --ticks.
  explicit GameClock(std::optional<std::uint64_t> limit = {}) : ticks_left_(limit.value_or(UINT64_MAX)) {}

  // Runs the ticks that are due after a frame of this length. A network game's ticks also run between frames,
  // so there it goes by the time since the last call.
  void run_ticks(Session& session, float frame_seconds);

  bool reached_limit() const { return ticks_left_ == 0; }

  // For `Frame::between_ticks`.
  float between_ticks() const { return reached_limit() ? 1 : step_.between_ticks(); }

 private:
  std::uint64_t network_ticks_due(Network& network, float wished_speed, int tick_rate);
  std::uint64_t local_ticks_due(Session& session, float seconds);

  FixedStep step_;
  Stopwatch since_ticks_;
  std::uint64_t ticks_left_;
};

}  // namespace muster::running
