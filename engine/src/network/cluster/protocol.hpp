// The messages between rank 0 and the other ranks.
#pragma once

#include <chrono>

#include "muster/cluster/ranks.hpp"

#include "network/cluster/cores.hpp"

namespace muster::cluster {

// MPI waits by spinning, which would take a core from the jobs. So the ranks poll, and sleep in between.
inline constexpr std::chrono::milliseconds poll_interval{2};

struct Message {
  // In the order sent. Rank 0 sends `start`, `job` and `stop`, and may send the last at any time.
  enum class Kind : std::uint8_t { hello, start, job, answer, failure, stop, stopped };

  Kind kind;
  std::uint64_t number = 0;  // Of the job, or of threads to start.
  std::string bytes = {};    // A Hello, the job, its answer, or what went wrong.
  unsigned from = 0;         // The rank that sent it.
};

struct Hello {
  std::string version;
  CpuAffinity affinity;
};

void send(Ranks& ranks, unsigned to, const Message& message);
std::optional<Message> receive(Ranks& ranks);

std::string encode(const Hello& hello);
Hello decode_hello(std::string_view bytes);

}  // namespace muster::cluster
