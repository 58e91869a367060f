// Lets a system that sends messages vectorise.
#pragma once

#include "muster/schedule/detail/call.hpp"

namespace muster::detail {

template <class T>
struct Letter {
  Entity to;
  T message;
};

/// Each row's last message waits in a column until the chunk's loop has ended. Where the compiler sees that a
/// row sends one at most, the loop then appends nothing, and can vectorise.
template <class T>
class HeldLetters {
 public:
  explicit HeldLetters(const Call& call) : buffer_(&call.buffer(type_id<T>)) {}

  MUSTER_INLINE void hold(std::size_t row, const Letter<T>& letter) {
    store({receivers_.data(), chunk_rows}, row, letter.to);
    store({messages_.data(), chunk_rows}, row, letter.message);
  }

  /// Appends, in order, those of the rows before `end` that are still held.
  MUSTER_INLINE void send_rest(std::size_t end) {
    alignas(cache_line) std::array<std::uint8_t, chunk_rows + 64> held;
    const std::size_t first = sent_;
    const std::size_t count = end - first;
    for (std::size_t next = 0; next < count; ++next) held[next] = receiver_in(first + next) ? 1 : 0;
    std::fill_n(held.begin() + count, 64, 0);
    for (std::size_t start = 0; start < count; start += 64) {
      const std::uint64_t bits = bits_of_flags(&held[start]);
      for_each_set_bit({&bits, 1}, [&](std::size_t bit) { send(first + start + bit); });
    }
  }

  /// For a row that has a further message.
  MUSTER_NOINLINE void send_now(std::size_t row, Letter<T> letter) {
    for (; sent_ < row; ++sent_) {
      if (receiver_in(sent_)) send(sent_);
    }
    if (letter.to) buffer_->append(letter.to, letter.message);
  }

 private:
  void send(std::size_t row) {
    const Entity to = receiver_in(row);
    buffer_->append(to.index, to.generation, load<T>({messages_.data(), chunk_rows}, row));
  }

  Entity receiver_in(std::size_t row) { return load<Entity>({receivers_.data(), chunk_rows}, row); }

  alignas(cache_line) std::array<std::byte, sizeof(Entity) * chunk_rows> receivers_;
  alignas(cache_line) std::array<std::byte, sizeof(T) * chunk_rows> messages_;
  ByteBuffer* buffer_;
  std::size_t sent_ = 0;
};

/// One row's part in that.
template <class T>
struct RowLetter {
  HeldLetters<T>* all;
  std::size_t row;
  bool written = false;
  Letter<T> letter = {};
};

}  // namespace muster::detail
