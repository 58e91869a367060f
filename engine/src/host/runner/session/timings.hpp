// Measuring durations, and keeping their mean and percentiles in a fixed amount of memory.
#pragma once

#include <algorithm>
#include <bit>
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

// Every figure is 0 while there are no samples.
class Timings {
 public:
  void add(float milliseconds) {
    ++bins_.at(std::bit_cast<std::uint32_t>(milliseconds) >> dropped_bits);
    ++count_;
    sum_ += static_cast<double>(milliseconds);
    longest_ = std::max(longest_, milliseconds);
    lately_ += (milliseconds - lately_) / static_cast<float>(std::min(count_, recent_samples));
  }

  double mean() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }
  float longest() const { return longest_; }

  // The shortest sample that at least this share of them do not exceed, rounded up by under 1%.
  float percentile(double share) const {
    std::uint64_t seen = 0;
    for (std::uint32_t bin = 0; bin < bins_.size(); ++bin) {
      seen += bins_[bin];
      if (static_cast<double>(seen) >= share * static_cast<double>(count_))
        return std::min(std::bit_cast<float>((bin + 1) << dropped_bits), longest_);
    }
    return longest_;
  }

  // An average of the last few dozen samples.
  float lately() const { return lately_; }

 private:
  // A bin is a float's exponent and the first seven bits of its fraction.
  static constexpr unsigned dropped_bits = 16;
  static constexpr std::uint64_t recent_samples = 30;

  std::vector<std::uint64_t> bins_ = std::vector<std::uint64_t>(std::size_t{1} << (31 - dropped_bits));
  std::uint64_t count_ = 0;
  double sum_ = 0;
  float longest_ = 0;
  float lately_ = 0;
};

}  // namespace muster::running
