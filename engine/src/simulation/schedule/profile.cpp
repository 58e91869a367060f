#include "simulation/schedule/profile.hpp"

namespace muster {

void Profile::make_room(std::size_t laps) {
  if (laps_.size() < count_ + laps) laps_.resize(count_ + laps);
}

std::size_t Profile::begin(Lap::Kind kind, std::size_t system) {
  if (kind != Lap::Kind::run) make_room(1);
  if (kind == Lap::Kind::stage) ++stages_;
  const std::size_t lap = count_.fetch_add(1, std::memory_order_relaxed);
  laps_[lap] = {kind, stages_ - 1, system, std::this_thread::get_id(), std::chrono::steady_clock::now()};
  return lap;
}

}  // namespace muster
