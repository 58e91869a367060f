// oneTBB's count follows the affinity mask, but knows nothing of quotas.
#include <oneapi/tbb/info.h>

#include "muster/schedule/executors.hpp"

#include "simulation/core/cpu_quota.hpp"

namespace muster {

unsigned available_cores() {
  auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  for (const CpuQuota& quota : cpu_quotas()) cores = std::min(cores, quota.cores);
  return cores;
}

}  // namespace muster
