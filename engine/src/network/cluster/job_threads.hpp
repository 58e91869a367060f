// The threads of one process. Unlike an Executor, it leaves the caller free to talk to the other ranks, and
// takes jobs one by one as they come.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "network/cluster/protocol.hpp"

namespace muster::cluster {

// What a process does with a job. Jobs and answers are bytes, so that they can go to another host.
struct Worker {
  // Processes refuse to work together unless this is the same in all of them.
  std::string version;

  // Runs on many threads at once. After a stop is requested, its answer is no longer wanted.
  std::function<std::string(std::string_view job, const std::stop_token& stop)> work;
};

class JobThreads {
 public:
  // The worker must outlive this. The destructor asks the running jobs to stop, and waits for them.
  JobThreads(const Worker& worker, unsigned threads);
  ~JobThreads();

  void add(Message job);

  // The answers and failures since the last call. If there are none, it waits that long for one.
  std::vector<Message> collect(std::chrono::milliseconds timeout);

 private:
  void work(const Worker& worker, const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any job_added_;
  std::condition_variable job_ended_;
  std::deque<Message> waiting_;
  std::vector<Message> ended_;
  std::vector<std::jthread> threads_;  // last, so that they end before the rest goes
};

}  // namespace muster::cluster
