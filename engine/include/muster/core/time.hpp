// Simulated time, which passes in whole ticks.
#pragma once

#include <cstdint>

namespace muster {

/// Of a scene that does not choose its own `Scene::tick_rate`.
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// The most ticks a second that a scene can choose.
inline constexpr int highest_tick_rate = 240;

/// A duration as whole ticks: rounded to the nearest, and at least 1. It must be under 100 days.
constexpr std::int32_t to_ticks(double seconds, int tick_rate = ticks_per_second) {
  const auto half_ticks = static_cast<std::int64_t>(seconds * 2 * tick_rate);
  return half_ticks < 1 ? 1 : static_cast<std::int32_t>((half_ticks + 1) / 2);
}

}  // namespace muster
