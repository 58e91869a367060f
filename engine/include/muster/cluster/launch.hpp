// Whether mpirun or srun started this process as one of several.
#pragma once

#include <memory>

#include "muster/cluster/ranks.hpp"

namespace muster::cluster {

/// How many processes the launcher says that it started, if there was one.
std::optional<unsigned> launched_processes();

using Connect = std::unique_ptr<Ranks> (*)();

/// Null for a process on its own, and then `connect` is not called. Throws std::runtime_error if there are
/// others, and `connect` is null or does not reach them: each would do all the work, and write the same
/// files.
std::unique_ptr<Ranks> join_launch(Connect connect);

}  // namespace muster::cluster
