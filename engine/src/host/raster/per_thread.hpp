// A parallel loop that gives each thread scratch memory of its own.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <vector>

#include "muster/core/executor.hpp"

namespace muster::rendering {

template <class Scratch>
class PerThread {
 public:
  // Calls `task(number, scratch)` for each number below `count`. No two calls at once share a scratch.
  template <class Task>
  void run(Executor& executor, std::size_t count, const Task& task) {
    if (count == 0) return;
    const std::size_t workers = std::clamp<std::size_t>(executor.threads(), 1, count);
    if (scratch_.size() < workers) scratch_.resize(workers);
    std::atomic<std::size_t> next = 0;
    executor.run(workers, [&](std::size_t worker) {
      for (std::size_t number = next++; number < count; number = next++) task(number, scratch_[worker]);
    });
  }

 private:
  std::vector<Scratch> scratch_;
};

}  // namespace muster::rendering
