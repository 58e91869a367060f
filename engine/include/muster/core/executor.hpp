// Where parallel work runs. The implementations with threads are in schedule/executors.hpp.
#pragma once

#include <cstddef>

#include "muster/core/function_ref.hpp"

namespace muster {

/// Runs tasks, on one thread or several. `make_executor` gives one with threads.
class Executor {
 public:
  using Task = FunctionRef<void(std::size_t)>;

  virtual ~Executor() = default;

  /// How many tasks can run at once, the caller's thread included.
  virtual unsigned threads() const = 0;

  /// Calls `task` once with each number below `count`, in any order and on any thread, and waits for them.
  /// If tasks throw, one of the exceptions is passed on. Only one `run` may be in progress, so a task must
  /// not call it.
  virtual void run(std::size_t count, Task task) = 0;
};

/// Runs every task on the caller's thread, in order.
class InlineExecutor final : public Executor {
 public:
  unsigned threads() const override { return 1; }

  void run(std::size_t count, Task task) override {
    for (std::size_t number = 0; number < count; ++number) task(number);
  }
};

}  // namespace muster
