// Sorts one type's messages by receiver for one system, on all threads. First, batches of messages are each
// sorted by the receiver's range. Then the task of each range collects its own, and sorts them by row.
#pragma once

#include "muster/schedule/detail/call.hpp"

namespace muster::detail {

inline constexpr std::uint32_t no_range = UINT32_MAX;

class Mail {
 public:
  /// Where a range's task keeps its mail. Being on the stack, it stays in the cache from range to range.
  struct Tray {
    std::array<Delivery, chunk_rows> deliveries;
    alignas(cache_line) std::array<std::byte, std::size_t{24} * chunk_rows> messages;
  };

  /// `sent` holds records of `record_size` bytes: a receiver, then a message. `first_ranges` gives, by
  /// archetype number, the range of its first chunk, or `no_range` if the system does not run on it.
  void sort(Executor& executor, std::span<const std::span<const std::byte>> sent, std::size_t record_size,
            const EntityTable& entities, std::span<const std::uint32_t> first_ranges, std::size_t ranges);

  /// Gives a call the messages for its range, and returns whether there are any. Threads may call it for
  /// different ranges at once.
  bool deliver(std::size_t range, Tray& tray, Call& call) const;

 private:
  template <class Visit>
  void for_each_stretch(std::size_t first, std::size_t end, Visit visit) const;
  void sort_batch(std::size_t batch, const EntityTable& entities,
                  std::span<const std::uint32_t> first_ranges);

  /// Where each range's part of the batch starts, among the messages of all batches.
  std::uint32_t* starts_of(std::size_t batch) const { return &starts_[batch * (ranges_ + 2)]; }

  std::span<const std::span<const std::byte>> sent_;
  std::vector<std::size_t> part_starts_;  // in messages, and then their number
  std::size_t message_size_ = 0;
  std::size_t ranges_ = 0;
  std::size_t batches_ = 0;

  Scratch<std::uint32_t> places_;  // in the order sent: the receiver's range, times chunk_rows, plus its row
  Scratch<std::uint32_t> starts_;
  Scratch<std::uint16_t> rows_;  // these two by batch, then by range
  Scratch<std::byte> messages_;
  Scratch<std::byte> overflow_;  // for ranges whose messages do not fit on a tray
};

}  // namespace muster::detail
