// Plays a plan's matches and duels on a WorkerPool.
#pragma once

#include <system_error>

#include "network/cluster/worker_pool.hpp"
#include "network/sweep/tally.hpp"

namespace muster::sweep {

// Does the jobs of any sweep of these scenes. The pools below must have been started with it.
cluster::Worker make_worker(std::string_view program_version, std::vector<NamedScene> scenes);

// Plays the rows from `first` to before `end`, and calls `take` in their order. Without `simd`, each host
// uses its best.
void play_rows(const Plan& plan, cluster::WorkerPool& pool, std::optional<Simd> simd, std::uint64_t first,
               std::uint64_t end, FunctionRef<void(std::uint64_t row, const MatchResult&)> take);

// A table for each of the first 24 combinations, or none if the scene has no duels.
std::vector<DuelTable> play_duels(const Plan& plan, cluster::WorkerPool& pool);

struct PlayOptions {
  std::optional<std::string> out = {};  // the CSV, whose rows are kept
  std::optional<Simd> simd = {};
  std::FILE* progress = nullptr;

  // Is called if writing the CSV fails after play has begun. Unless it throws, the sweep goes on without the
  // file, so that a full disk does not cost the summary as well.
  std::function<void(const std::system_error&)> on_write_error = [](const auto& error) { throw error; };
};

// Plays every row that the CSV lacks, and returns a tally for each combination.
std::vector<Tally> play_matches(const Plan& plan, cluster::WorkerPool& pool, const PlayOptions& options);

// Progress in words. A terminal gets one line that rewrites itself, and a log a new one at growing intervals.
class Progress {
 public:
  // `kept` matches were done before the clock started.
  Progress(std::uint64_t kept, std::uint64_t total, bool terminal)
      : kept_(kept), total_(total), terminal_(terminal) {}

  // What to print now, which is mostly nothing. `done` is more than `kept`.
  std::string update(std::uint64_t done, double seconds);

 private:
  std::uint64_t kept_;
  std::uint64_t total_;
  bool terminal_;
  double quiet_until_ = 0;
};

}  // namespace muster::sweep
