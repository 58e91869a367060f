#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "simulation/schedule/thread_team.hpp"

namespace muster::detail {

// A run is open to helpers while `round` is odd. The caller never waits for one that has not begun, so a
// thread that is asleep or not yet started costs nothing.
struct ThreadTeam::State {
  void help(std::size_t number) {
    for (std::uint64_t seen = 0; wait_for_round_after(seen);) {
      seen = round;
      ++helping;
      if (seen % 2 == 1 && round == seen && number < count) attempt(number);
      --helping;
    }
  }

  // The stages of a tick follow within microseconds, which is less than it takes to wake.
  bool wait_for_round_after(std::uint64_t seen) {
    constexpr int looks_a_reading = 2000;
    const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
    do {
      for (int look = 0; look < looks_a_reading; ++look) {
        if (round.load(std::memory_order_relaxed) != seen) return true;
      }
    } while (std::chrono::steady_clock::now() < bedtime);
    std::unique_lock lock(mutex);
    ++sleeping;
    woken.wait(lock, [&] { return round != seen || is_ending; });
    --sleeping;
    return !is_ending;
  }

  void attempt(std::size_t number) {
    try {
      (*work)(number);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  }

  std::atomic<std::uint64_t> round = 0;
  alignas(128) std::atomic<int> helping = 0;
  std::atomic<int> sleeping = 0;
  std::size_t count = 0;
  std::optional<FunctionRef<void(std::size_t)>> work;

  std::mutex mutex;
  std::condition_variable woken;
  bool is_ending = false;
  std::exception_ptr failure;
  std::vector<std::thread> threads;
};

ThreadTeam::ThreadTeam(unsigned threads) : state_(std::make_unique<State>()) {
  try {
    for (std::size_t number = 1; number < threads; ++number)
      state_->threads.emplace_back(&State::help, state_.get(), number);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads give the same result
  }
}

ThreadTeam::~ThreadTeam() {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->is_ending = true;
  }
  state_->woken.notify_all();
  for (std::thread& thread : state_->threads) thread.join();
}

void ThreadTeam::run(std::size_t count, FunctionRef<void(std::size_t)> work) {
  State& team = *state_;
  team.count = count;
  team.work.emplace(work);
  ++team.round;
  if (team.sleeping > 0) {
    const std::scoped_lock lock(team.mutex);
    team.woken.notify_all();
  }
  team.attempt(0);
  ++team.round;
  for (int looks = 0; team.helping > 0; ++looks) {
    if (looks > 100'000) std::this_thread::yield();
  }
  if (team.failure) std::rethrow_exception(std::exchange(team.failure, nullptr));
}

}  // namespace muster::detail
