// The protocol's limits and timeouts. Times are in seconds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace muster::net {

inline constexpr std::size_t max_peers = 48;
inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_move_bytes = std::size_t{1} << 20U;

/// A longer move is sent in parts of this size, and draws on a budget of bytes, which each tick adds to.
inline constexpr std::size_t move_part_bytes = 256;
inline constexpr double long_move_budget = 2 * max_move_bytes;
inline constexpr double long_move_bytes_a_tick = 1024;

inline constexpr std::size_t max_guest_packet_bytes = 1024;
inline constexpr std::size_t max_host_packet_bytes = std::size_t{256} << 20U;

/// How far the host may be ahead of a player.
inline constexpr std::uint64_t max_lead_ticks = 3600;

/// The host sends ticks, and a guest its progress, after this many if no time limit has come first.
inline constexpr std::size_t max_batch_ticks = 256;

/// A connection is lost after this long without a sign of life.
inline constexpr double silence_timeout = 5;

/// How long a guest keeps trying to connect.
inline constexpr double connect_timeout = 10;

/// A token bucket, for rate limits: it starts full, and `earn` refills it no further than that.
class Budget {
 public:
  explicit Budget(double most) : most_(most), left_(most) {}

  void earn(double amount) { left_ = std::min(left_ + amount, most_); }

  bool spend(double amount = 1) {
    if (left_ < amount) return false;
    left_ -= amount;
    return true;
  }

 private:
  double most_;
  double left_;
};

}  // namespace muster::net
