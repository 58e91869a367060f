// Keeping a network game going while the window's thread is blocked.
#pragma once

#include <future>

#include "muster/core/function_ref.hpp"

namespace muster::running {

// Makes `slow_call`. If that takes longer than a few frames, another thread runs `background` about 60 times
// a second until it returns. The two must share nothing. Throws what either throws.
inline void call_with_background_work(FunctionRef<void()> slow_call, FunctionRef<void()> background) {
  using namespace std::chrono_literals;
  std::future<void> worker;  // first, so that if the call throws, the broken promise ends the wait for it
  std::promise<void> returned;
  worker = std::async(std::launch::async, [background, end = returned.get_future()] {
    for (auto next = std::chrono::steady_clock::now() + 50ms;
         end.wait_until(next) == std::future_status::timeout;) {
      next = std::chrono::steady_clock::now() + 16ms;
      background();
    }
  });
  slow_call();
  returned.set_value();
  worker.get();
}

}  // namespace muster::running
