// What one system puts out in a tick: its commands, messages and events. Each thread appends to buffers of
// its own, and they are read back in the order of the ranges, so the threads leave no trace.
#pragma once

#include <atomic>

#include "muster/schedule/messages.hpp"

namespace muster::detail {

/// Gives each task that is running a number below that of the threads, which no other has meanwhile.
class WorkerNumbers {
 public:
  void resize(unsigned threads) {
    if (taken_.size() != threads) taken_ = std::vector<Flag>(threads);
  }

  std::size_t size() const { return taken_.size(); }

  /// It tries `hint` first, so that threads seldom touch each other's flags.
  std::size_t take(std::size_t hint) {
    while (taken_[hint].value.load(std::memory_order_relaxed) ||
           taken_[hint].value.exchange(true, std::memory_order_acquire))
      hint = (hint + 1) % taken_.size();
    return hint;
  }

  void give_back(std::size_t number) { taken_[number].value.store(false, std::memory_order_release); }

 private:
  struct alignas(2 * cache_line) Flag {
    std::atomic<bool> value = false;
  };

  std::vector<Flag> taken_;
};

class Outputs {
 public:
  explicit Outputs(std::span<const Term> terms);

  bool empty() const { return terms_.empty(); }

  /// Forgets the last tick's, before a run on so many ranges.
  void reset(std::size_t ranges, std::size_t rows, std::size_t workers, Channels& channels);

  /// These two go around a call. Threads may use them for different ranges and workers at once.
  void open(std::size_t range, std::size_t worker, Call& call);
  void close(std::size_t range);

  /// Makes the changes, and passes on the messages and events. The messages stay in these buffers.
  void merge(World& world, Channels& channels, Executor& executor);

  std::span<ByteBuffer> buffers() { return buffers_; }

 private:
  /// What one range has put out for one term.
  struct Stretch {
    const ByteBuffer* buffer = nullptr;
    std::size_t first = 0;
    std::size_t size = 0;

    std::span<const std::byte> bytes() const { return {buffer->data() + first, size}; }
  };

  void merge_events(ByteBuffer& events, Executor& executor);

  std::vector<Term> terms_;
  std::vector<ByteBuffer> buffers_;  // by worker, then by term
  std::vector<Stretch> stretches_;   // by range, then by term

  // The working space of a merge.
  std::vector<std::span<const std::byte>> parts_;
  std::vector<std::size_t> offsets_;
  std::vector<Entity> doomed_;
};

}  // namespace muster::detail
