// The executors that use threads.
#pragma once

#include <cstdint>
#include <memory>

#include "muster/core/executor.hpp"

namespace muster {

/// How many cores this process may use.
unsigned available_cores();

/// Exactly `threads` workers on oneTBB, even if that is more than there are cores.
std::unique_ptr<Executor> make_executor(unsigned threads = available_cores());

/// For tests: starts plain threads for every run, which ThreadSanitizer can follow, and hands out the tasks
/// in an order that `seed` shuffles anew each time. It is slow.
std::unique_ptr<Executor> make_shuffling_executor(unsigned threads, std::uint64_t seed);

}  // namespace muster
