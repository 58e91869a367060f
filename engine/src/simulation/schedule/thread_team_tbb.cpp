#include <optional>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "simulation/schedule/thread_team.hpp"

namespace muster::detail {

struct ThreadTeam::State {
  std::optional<tbb::global_control> limit;
  tbb::task_arena arena;
};

ThreadTeam::ThreadTeam(unsigned threads) : state_(std::make_unique<State>()) {
  // The process-wide limit is only ever raised, because the lowest one would bind every executor.
  if (static_cast<int>(threads) > tbb::info::default_concurrency())
    state_->limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
  state_->arena.initialize(static_cast<int>(threads));
}

ThreadTeam::~ThreadTeam() = default;

void ThreadTeam::run(std::size_t count, FunctionRef<void(std::size_t)> work) {
  state_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, work, tbb::static_partitioner()); });
}

}  // namespace muster::detail
