// How fast a guest runs the ticks that it has buffered.
#include "muster/core/time.hpp"
#include "muster/net/guest.hpp"

namespace muster::net {

float Pacer::speed(float seconds, std::uint64_t ticks_ready, std::uint8_t host_speed) {
  constexpr float measuring_time = 2;
  const auto base = static_cast<float>(std::max<int>(host_speed, 1));
  const float buffered = static_cast<float>(ticks_ready) / (base * ticks_per_second) - seconds;
  least_buffered_ = std::min(least_buffered_, buffered);
  measured_ += seconds;
  if (measured_ >= measuring_time) {
    spare_ = least_buffered_ - tick_seconds;
    least_buffered_ = std::numeric_limits<float>::max();
    measured_ = 0;
  }
  // More than a second comes from a stall or a late start, and is worked off at once.
  if (buffered > 1) spare_ = std::max(spare_, buffered - 0.5F);
  if (spare_ <= 0) return base;
  const float speedup = std::max(0.05F, 2 * spare_);
  spare_ -= speedup * seconds;
  return base * (1 + speedup);
}

}  // namespace muster::net
