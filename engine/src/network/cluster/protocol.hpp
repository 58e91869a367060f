// What rank 0 and the other ranks say to each other.
#pragma once

#include <chrono>

#include "network/cluster/cores.hpp"

namespace muster::cluster::detail {

/// MPI waits by spinning, which would take a core from the jobs. So the ranks sleep between looks.
inline constexpr std::chrono::milliseconds between_looks{2};

struct Note {
  /// In the order of a conversation. Rank 0 sends `start`, `job` and `stop`, and may send the last at any
  /// time.
  enum class Kind : std::uint8_t { hello, start, job, answer, failure, stop, goodbye };

  Kind kind;
  std::uint64_t number = 0;  ///< Of the job, or of threads to start.
  std::string bytes = {};    ///< A Hello, the job, its answer, or what went wrong.
};

struct Hello {
  std::string version;
  Placement placement;
};

std::string encode(const Note& note);
std::string encode(const Hello& hello);
Note decode_note(std::string_view bytes);
Hello decode_hello(std::string_view bytes);

}  // namespace muster::cluster::detail
