// How fast a guest runs the ticks that it has buffered.
#include "muster/net/guest.hpp"

namespace muster::net {

float Pacer::speed(float seconds, std::uint64_t ticks_ready, std::uint8_t host_speed, int tick_rate) {
  constexpr float measuring_time = 2;
  const auto base = static_cast<float>(std::max<int>(host_speed, 1));
  const float buffered = static_cast<float>(ticks_ready) / (base * static_cast<float>(tick_rate)) - seconds;
  least_buffered_ = std::min(least_buffered_, buffered);
  measured_ += seconds;
  if (measured_ >= measuring_time) {
    spare_ = least_buffered_ - 1 / static_cast<float>(tick_rate);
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
