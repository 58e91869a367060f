// When, and on which thread, each part of a tick ran.
#pragma once

#include <atomic>
#include <chrono>
#include <span>
#include <thread>
#include <vector>

namespace muster {

using Instant = std::chrono::steady_clock::time_point;

/// One stretch of work on one thread. The systems of a stage take turns on each chunk, so a system has a
/// `run` for every chunk, and the first system to touch a column pays for fetching it.
struct Lap {
  enum class Kind { stage, prepare, run, merge };

  Kind kind = Kind::stage;
  std::size_t stage = 0;
  std::size_t system = 0;  ///< Its place in the stage.
  std::thread::id thread = {};
  Instant begin = {};
  Instant end = {};
};

/// The laps of the last tick of the Simulation that it was given to.
class Profile {
 public:
  std::span<const Lap> laps() const { return {laps_.data(), count_.load()}; }
  void clear() { count_ = stages_ = 0; }

  // For the engine's own modules.

  /// Times its own life, unless the profile is null. Only laps of the kind `run` may begin on other threads,
  /// and they need `make_room` first.
  class Timer {
   public:
    Timer(Profile* profile, Lap::Kind kind, std::size_t system = 0)
        : profile_(profile), lap_(profile != nullptr ? profile->begin(kind, system) : 0) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() {
      if (profile_ != nullptr) profile_->laps_[lap_].end = std::chrono::steady_clock::now();
    }

   private:
    Profile* profile_;
    std::size_t lap_;
  };

  void make_room(std::size_t laps) {
    if (laps_.size() < count_ + laps) laps_.resize(count_ + laps);
  }

 private:
  std::size_t begin(Lap::Kind kind, std::size_t system) {
    if (kind != Lap::Kind::run) make_room(1);
    if (kind == Lap::Kind::stage) ++stages_;
    const std::size_t lap = count_.fetch_add(1, std::memory_order_relaxed);
    laps_[lap] = {kind, stages_ - 1, system, std::this_thread::get_id(), std::chrono::steady_clock::now()};
    return lap;
  }

  std::vector<Lap> laps_;
  std::atomic<std::size_t> count_ = 0;
  std::size_t stages_ = 0;
};

}  // namespace muster
