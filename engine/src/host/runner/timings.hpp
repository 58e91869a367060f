// The spread of many durations, in a fixed amount of memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace muster::running {

class Stopwatch {
 public:
  float milliseconds() const {
    return std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Every figure is 0 while there are no samples.
class Timings {
 public:
  Timings();

  void add(float milliseconds);

  double mean() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }
  float longest() const { return longest_; }

  /// The shortest sample that at least this share of them do not exceed, rounded up by under 1%.
  float percentile(double share) const;

  /// An average of the last few dozen samples.
  float lately() const { return lately_; }

 private:
  std::vector<std::uint64_t> bins_;
  std::uint64_t count_ = 0;
  double sum_ = 0;
  float longest_ = 0;
  float lately_ = 0;
};

}  // namespace muster::running
