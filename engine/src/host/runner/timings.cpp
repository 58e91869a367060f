#include "host/runner/timings.hpp"

#include <algorithm>
#include <bit>

namespace muster::running {
namespace {

// A bin is a float's exponent and the first seven bits of its fraction.
constexpr unsigned dropped_bits = 16;
constexpr std::size_t bin_count = std::size_t{1} << (31 - dropped_bits);
constexpr std::uint64_t recent_samples = 30;

}  // namespace

Timings::Timings() : bins_(bin_count) {}

void Timings::add(float milliseconds) {
  ++bins_.at(std::bit_cast<std::uint32_t>(milliseconds) >> dropped_bits);
  ++count_;
  sum_ += static_cast<double>(milliseconds);
  longest_ = std::max(longest_, milliseconds);
  lately_ += (milliseconds - lately_) / static_cast<float>(std::min(count_, recent_samples));
}

float Timings::percentile(double share) const {
  std::uint64_t seen = 0;
  for (std::uint32_t bin = 0; bin < bin_count; ++bin) {
    seen += bins_[bin];
    if (static_cast<double>(seen) >= share * static_cast<double>(count_)) {
      return std::min(std::bit_cast<float>((bin + 1) << dropped_bits), longest_);
    }
  }
  return longest_;
}

}  // namespace muster::running
