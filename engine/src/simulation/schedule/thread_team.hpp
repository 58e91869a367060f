// The threads behind an executor: oneTBB's on Linux, where a program may share them with its own work, and
// plain ones elsewhere.
#pragma once

#include <cstddef>
#include <memory>

#include "muster/core/function_ref.hpp"

namespace muster::detail {

class ThreadTeam {
 public:
  /// The thread that calls `run` is one of them.
  explicit ThreadTeam(unsigned threads);
  ~ThreadTeam();

  /// Calls `work` with numbers below `count`, which is at most the number of threads, and waits for those
  /// calls. A number may be left out once another call has returned, so each call must finish what is left of
  /// all.
  void run(std::size_t count, FunctionRef<void(std::size_t)> work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace muster::detail
