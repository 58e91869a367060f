// Sorts one type's messages by receiver for one system, at a cost that grows with the messages.
#pragma once

#include "muster/schedule/detail/call.hpp"

namespace muster::detail {

inline constexpr std::uint32_t no_range = UINT32_MAX;

class Mail {
 public:
  /// `sent` holds records of `record_size` bytes: a receiver, then a message. `first_ranges` gives, by
  /// archetype number, the range of its first chunk, or `no_range` if the system does not run on it.
  void sort(const ByteBuffer& sent, std::size_t record_size, const EntityTable& entities,
            std::span<const std::uint32_t> first_ranges, std::size_t ranges);

  bool empty(std::size_t range) const { return starts_[range] == starts_[range + 1]; }

  /// Gives a call the messages for its range.
  void deliver(std::size_t range, Call& call) const;

 private:
  std::vector<Delivery> deliveries_;
  std::vector<Delivery> by_row_;
  std::vector<std::uint32_t> starts_;  // of each range's deliveries
  std::size_t message_size_ = 0;
  ByteBuffer messages_;
};

}  // namespace muster::detail
