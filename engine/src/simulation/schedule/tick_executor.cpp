#include "simulation/schedule/tick_executor.hpp"

#include <typeinfo>

#include "muster/core/detail/float_rules.hpp"

namespace muster::detail {

void TickExecutor::run(std::size_t count, Task task) {
  if (running_)
    misuse({"work on the workers cannot start more of it; leave `workers` out of the inner call"});
  const auto set_running = [this](bool running) {
    running_ = running;
    if (guarded_ != nullptr) guarded_->set_on_workers(running);
    for (ByteBuffer& buffer : shared_) buffer.set_locked(running);
  };
  FirstFailure failure;
  set_running(true);
  try {
    const auto run_one = [&](std::size_t number) {
      try {
        task(number);
      } catch (...) {
        failure.offer(number);
      }
    };
    // This thread has the standard mode already.
    if (count == 1 || typeid(*threads_) == typeid(InlineExecutor)) {
      for (std::size_t number = 0; number < count; ++number) run_one(number);
    } else {
      threads_->run(count, [&](std::size_t number) {
        const StandardFloatMode float_mode;
        run_one(number);
      });
    }
  } catch (...) {
    failure.offer(count);
  }
  set_running(false);
  failure.throw_any();
}

}  // namespace muster::detail
