// What a process does with a job. Jobs and answers are bytes, so that they can go to another host.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace muster::cluster {

struct Worker {
  /// Processes refuse to work together unless this is the same in all of them.
  std::string version;

  /// Runs on many threads at once. After a stop is requested, its answer is no longer wanted.
  std::function<std::string(std::string_view job, const std::stop_token& stop)> work;
};

}  // namespace muster::cluster
