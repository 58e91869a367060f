// Simulated time, which passes in whole ticks.
#pragma once

#include <cstdint>

namespace muster {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// A duration as whole ticks: rounded to the nearest, and at least 1. It must be under a year.
constexpr std::int32_t to_ticks(double seconds) {
  const auto half_ticks = static_cast<std::int64_t>(seconds * 2 * ticks_per_second);
  return half_ticks < 1 ? 1 : static_cast<std::int32_t>((half_ticks + 1) / 2);
}

}  // namespace muster
