#include "muster/schedule/executors.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <vector>

#include "muster/core/error.hpp"
#include "muster/core/random.hpp"

#include "simulation/os/os.hpp"
#include "simulation/schedule/thread_team.hpp"

namespace muster {
namespace {

class TeamExecutor final : public Executor {
 public:
  explicit TeamExecutor(unsigned threads) : threads_(threads), team_(threads) {}

  unsigned threads() const override { return threads_; }

  // Each thread starts on a share of its own, so a chunk tends to stay in one core's cache from stage to
  // stage, and then helps with what is left of the others' shares.
  void run(std::size_t count, Task task) override {
    if (count <= 1) return InlineExecutor().run(count, task);
    const std::size_t used = std::min(count, shares_.size());
    for (std::size_t share = 0; share < used; ++share) {
      shares_[share].next.store(count * share / used, std::memory_order_relaxed);
      shares_[share].end = count * (share + 1) / used;
    }
    const auto work = [&](std::size_t own) {
      for (std::size_t step = 0; step < used; ++step) shares_[(own + step) % used].drain(task);
    };
    team_.run(used, work);
  }

 private:
  struct alignas(128) Share {
    std::atomic<std::size_t> next = 0;
    std::size_t end = 0;

    void drain(Task task) {
      while (next.load(std::memory_order_relaxed) < end) {
        const std::size_t number = next.fetch_add(1, std::memory_order_relaxed);
        if (number < end) task(number);
      }
    }
  };

  unsigned threads_;
  std::vector<Share> shares_ = std::vector<Share>(threads_);
  detail::ThreadTeam team_;
};

class ShufflingExecutor final : public Executor {
 public:
  ShufflingExecutor(unsigned threads, std::uint64_t seed) : threads_(threads), random_(seed, 0, 0, 0) {}

  unsigned threads() const override { return threads_; }

  // Tasks are dealt out in advance, so every thread gets some however the system schedules them.
  void run(std::size_t count, Task task) override {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    for (auto left = static_cast<std::uint32_t>(count); left > 1; --left) {
      std::swap(order[left - 1], order[random_.below(left)]);
    }
    const auto work = [&](std::size_t first) {
      for (std::size_t next = first; next < count; next += threads_) task(order[next]);
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < threads_ && thread < count; ++thread) {
      others.push_back(std::async(std::launch::async, work, thread));
    }
    work(0);
    for (std::future<void>& other : others) other.get();
  }

 private:
  unsigned threads_;
  Random random_;
};

void require_threads(unsigned threads) {
  if (threads == 0) misuse({"an executor needs at least one thread"});
}

}  // namespace

std::unique_ptr<Executor> make_executor(unsigned threads) {
  require_threads(threads);
  if (threads == 1) return std::make_unique<InlineExecutor>();
  return std::make_unique<TeamExecutor>(threads);
}

std::unique_ptr<Executor> make_shuffling_executor(unsigned threads, std::uint64_t seed) {
  require_threads(threads);
  return std::make_unique<ShufflingExecutor>(threads, seed);
}

unsigned available_cores() {
  auto cores = static_cast<unsigned>(os::allowed_cores().size());
  for (const os::CpuQuota& quota : os::cpu_quotas()) cores = std::min(cores, quota.cores);
  return std::max(cores, 1U);
}

}  // namespace muster
