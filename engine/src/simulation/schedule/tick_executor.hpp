// Makes any executor fit for the work of a tick.
#pragma once

#include <exception>
#include <mutex>
#include <span>

#include "muster/ecs/detail/storage.hpp"

namespace muster::detail {

/// Of the exceptions of tasks that run in any order, keeps the one that running them in order would give.
class FirstFailure {
 public:
  /// For the exception that is being handled. Any thread may call it.
  void offer(std::uint64_t rank) {
    const std::scoped_lock lock(mutex_);
    if (rank >= rank_) return;
    rank_ = rank;
    exception_ = std::current_exception();
  }

  std::uint64_t rank() const { return rank_; }
  void throw_any() const {
    if (exception_) std::rethrow_exception(exception_);
  }

 private:
  std::mutex mutex_;
  std::uint64_t rank_ = UINT64_MAX;
  std::exception_ptr exception_;
};

/// Runs each task in the standard float mode, and passes on the exception of the lowest task that has one.
class TickExecutor final : public Executor {
 public:
  explicit TickExecutor(Executor& threads) : threads_(&threads) {}

  /// For a system's Workers. From now on, a task that appends to these buffers or starts a loop that writes
  /// throws Misuse.
  void guard(Storage& storage, std::span<ByteBuffer> buffers) {
    guarded_ = &storage;
    shared_ = buffers;
  }

  unsigned threads() const override { return threads_->threads(); }
  void run(std::size_t count, Task task) override;

 private:
  Executor* threads_;
  Storage* guarded_ = nullptr;
  std::span<ByteBuffer> shared_;
  bool running_ = false;
};

}  // namespace muster::detail
