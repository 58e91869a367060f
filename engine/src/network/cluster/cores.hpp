// Sharing the cores of each host among the processes that run on it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "simulation/os/os.hpp"

namespace muster::cluster {

// Where a process may run.
struct CpuAffinity {
  std::string host;
  std::vector<std::uint32_t> cores;
  std::vector<os::CpuQuota> quotas = {};
};

CpuAffinity own_affinity();

// How many threads each process should start, so that a core has one and no quota is overdrawn. Every
// process gets at least one.
std::vector<unsigned> share_cores(std::span<const CpuAffinity> processes);

}  // namespace muster::cluster
