// What a peer may ask of the others. Times are in seconds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace muster::net {

inline constexpr std::size_t most_members = 48;
inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_move_bytes = 256;
inline constexpr std::size_t max_guest_packet_bytes = 1024;
inline constexpr std::size_t max_host_packet_bytes = std::size_t{256} << 20U;

/// How far the host may be ahead of a player.
inline constexpr std::uint64_t most_lead_ticks = 3600;

/// The host sends ticks, and a guest its progress, after this many if no time limit has come first.
inline constexpr std::size_t most_ticks_a_turn = 256;

/// A connection is lost after this long without a sign of life.
inline constexpr double longest_silence = 5;

/// How long a guest goes on calling.
inline constexpr double calling_time = 10;

/// A budget that is spent bit by bit, and refilled up to where it began.
class Allowance {
 public:
  explicit Allowance(double most) : most_(most), left_(most) {}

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
