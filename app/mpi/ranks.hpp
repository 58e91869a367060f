// The processes of a sweep, reached through MPI.
#pragma once

#include "muster/cluster/launch.hpp"

namespace app {

/// Null in a build without MPI. What it returns starts MPI, and can be called only once.
muster::cluster::Connect mpi_connection();

}  // namespace app
