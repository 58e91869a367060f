// The limits that Linux's control groups put on this process's processor time, as in a container.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace muster {

struct CpuQuota {
  std::uint64_t group = 0;  ///< The same for all of a host's processes that share this quota.
  unsigned cores = 0;       ///< Rounded up.
};

/// Those of the process's own group and of every group above it that it can see, in cgroup v1 or v2. What
/// cannot be read counts as no limit. `root` is where `/proc` and the mounts are looked for.
std::vector<CpuQuota> cpu_quotas(const std::filesystem::path& root = "/");

}  // namespace muster
