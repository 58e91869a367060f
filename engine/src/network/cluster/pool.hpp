// The threads of one process. Unlike an Executor, it leaves the caller free to talk to the other ranks, and
// takes jobs one by one as they come.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "network/cluster/protocol.hpp"
#include "network/cluster/worker.hpp"

namespace muster::cluster::detail {

class Pool {
 public:
  /// The worker must outlive the pool. Destroying the pool asks the running jobs to stop, and waits for them.
  Pool(const Worker& worker, unsigned threads);
  ~Pool();

  void add(Note job);

  /// The answers and failures since the last call. If there are none, it waits that long for one.
  std::vector<Note> collect(std::chrono::milliseconds patience);

 private:
  void work(const Worker& worker, const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any job_added_;
  std::condition_variable job_ended_;
  std::deque<Note> waiting_;
  std::vector<Note> ended_;
  std::vector<std::jthread> threads_;  // last, so that they end before the rest goes
};

}  // namespace muster::cluster::detail
