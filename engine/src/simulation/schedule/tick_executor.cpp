#include "simulation/schedule/tick_executor.hpp"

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
    threads_->run(count, [&](std::size_t number) {
      const StandardFloatMode float_mode;
      try {
        task(number);
      } catch (...) {
        failure.offer(number);
      }
    });
  } catch (...) {
    failure.offer(count);
  }
  set_running(false);
  failure.throw_any();
}

}  // namespace muster::detail
