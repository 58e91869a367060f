#include "host/runner/while_blocked.hpp"

#include <future>

namespace muster::running {

void work_while_blocked(FunctionRef<void()> call, FunctionRef<void()> work) {
  using namespace std::chrono_literals;
  std::future<void> worker;  // first, so that if `call` throws, the broken promise ends the wait for it
  std::promise<void> returned;
  worker = std::async(std::launch::async, [work, end = returned.get_future()] {
    for (auto next = std::chrono::steady_clock::now() + 50ms;
         end.wait_until(next) == std::future_status::timeout;) {
      next = std::chrono::steady_clock::now() + 16ms;
      work();
    }
  });
  call();
  returned.set_value();
  worker.get();
}

}  // namespace muster::running
