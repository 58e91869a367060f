// Finds out whether mpirun or srun started this process as one of several.
#include <charconv>
#include <stdexcept>

#include <fmt/core.h>

#include "network/cluster/worker_pool.hpp"
#include "simulation/os/os.hpp"

namespace muster::cluster {

std::optional<unsigned> launched_processes() {
  // Slurm's comes last: under it, mpirun starts its daemons with srun, and the ranks inherit their count.
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    const std::string text = os::environment_variable(name);
    unsigned count = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc{}) return count;
  }
  return std::nullopt;
}

std::unique_ptr<Ranks> join_launch(Connect connect) {
  const unsigned launched = launched_processes().value_or(1);
  if (launched <= 1) return nullptr;
  if (connect == nullptr) {
    throw std::runtime_error(fmt::format(
        "this is one of {} processes, but it was built without MPI; start it alone, or build it with MPI",
        launched));
  }
  std::unique_ptr<Ranks> ranks = connect();
  if (ranks->count() != launched) {
    throw std::runtime_error(fmt::format(
        "this is one of {} processes, but MPI finds {}; use the mpirun of the MPI that it was built "
        "with, or srun --mpi=pmix",
        launched, ranks->count()));
  }
  return ranks;
}

}  // namespace muster::cluster
