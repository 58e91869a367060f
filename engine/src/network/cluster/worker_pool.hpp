// Long, independent jobs on every core of one process or of many. Rank 0 makes a WorkerPool, and the others
// `serve`.
#pragma once

#include "muster/cluster/ranks.hpp"
#include "muster/core/function_ref.hpp"

#include "network/cluster/job_threads.hpp"

namespace muster::cluster {

class WorkerPool {
 public:
  // Without `ranks`, this process works alone. They must outlive the pool.
  explicit WorkerPool(Worker worker, Ranks* ranks = nullptr);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  // Stops the jobs, and waits until `serve` has returned on every other rank.
  ~WorkerPool();

  // Once, before `run`: starts so many threads on each rank, or else one for each core of their hosts.
  // Throws std::runtime_error if a rank has another version.
  void start(std::optional<unsigned> threads = {});

  unsigned ranks() const { return ranks_ == nullptr ? 1 : ranks_->count(); }
  std::size_t threads() const { return rank_of_thread_.size(); }

  // Gives the next `job` to whichever thread is free, and calls `take` with the answers in the jobs' order.
  // Both run on the calling thread. A job that throws, on any rank, makes this throw std::runtime_error.
  // An overdue job is done a second time, so a job must always have the same answer.
  // After any exception the pool cannot run again.
  void run(std::size_t count, FunctionRef<std::string(std::size_t number)> job,
           FunctionRef<void(std::size_t number, std::string_view answer)> take);

 private:
  void handshake();
  std::vector<Message> collect();
  std::string name_of(unsigned rank) const;

  Worker worker_;
  Ranks* ranks_;
  std::vector<CpuAffinity> affinities_;
  std::vector<unsigned> rank_of_thread_;
  std::optional<JobThreads> own_threads_;
  std::uint64_t jobs_so_far_ = 0;  // numbers the jobs of all runs
  bool ready_ = false;
};

// Works for rank 0's pool, until that is destroyed. A job's failure is reported there, and not thrown here.
void serve(const Worker& worker, Ranks& ranks);

// How many processes mpirun or srun says that it started, if one of them started this.
std::optional<unsigned> launched_processes();

// Null for a process on its own, and then `connect` is not called. Throws std::runtime_error if there are
// others, and `connect` is null or does not reach them: each would do all the work, and write the same
// files.
std::unique_ptr<Ranks> join_launch(Connect connect);

}  // namespace muster::cluster
