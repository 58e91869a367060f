// How many threads this process can keep busy.
#include <algorithm>

#include "muster/schedule/executors.hpp"

#include "simulation/os/os.hpp"

namespace muster {

unsigned available_cores() {
  auto cores = static_cast<unsigned>(os::allowed_cores().size());
  for (const os::CpuQuota& quota : os::cpu_quotas()) cores = std::min(cores, quota.cores);
  return std::max(cores, 1U);
}

}  // namespace muster
