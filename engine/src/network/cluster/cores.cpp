#include "network/cluster/cores.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <numeric>
#include <set>

#include <sched.h>
#include <unistd.h>

namespace muster::cluster {
namespace {

/// Takes threads from those that have the most. A quota is met before any larger one, which may hold it.
void keep_to_quotas(std::span<const Placement> processes, std::vector<unsigned>& threads) {
  std::map<std::tuple<unsigned, std::string_view, std::uint64_t>, std::set<std::size_t>> members;
  for (std::size_t process = 0; process < processes.size(); ++process) {
    for (const CpuQuota& quota : processes[process].quotas)
      members[{quota.cores, processes[process].host, quota.group}].insert(process);
  }
  const auto threads_of = [&](std::size_t process) { return threads[process]; };
  for (const auto& [quota, sharers] : members) {
    const std::size_t allowed = std::max<std::size_t>(std::get<unsigned>(quota), sharers.size());
    for (auto used = std::transform_reduce(sharers.begin(), sharers.end(), 0U, std::plus{}, threads_of);
         used > allowed; --used)
      --threads[std::ranges::max(sharers, {}, threads_of)];
  }
}

}  // namespace

Placement own_placement() {
  std::array<char, HOST_NAME_MAX + 1> host{};
  gethostname(host.data(), HOST_NAME_MAX);
  Placement placement{host.data(), {}, cpu_quotas()};
  std::array<cpu_set_t, 8> allowed{};  // one holds 1,024 cores
  sched_getaffinity(0, sizeof allowed, allowed.data());
  for (std::uint32_t core = 0; core < sizeof allowed * CHAR_BIT; ++core) {
    if (CPU_ISSET_S(core, sizeof allowed, allowed.data())) placement.cores.push_back(core);
  }
  return placement;
}

std::vector<unsigned> share_cores(std::span<const Placement> processes) {
  std::map<std::pair<std::string_view, std::uint32_t>, std::vector<std::size_t>> users;
  for (std::size_t process = 0; process < processes.size(); ++process) {
    for (const std::uint32_t core : processes[process].cores)
      users[{processes[process].host, core}].push_back(process);
  }
  std::vector<unsigned> threads(processes.size());
  for (const auto& [core, rivals] : users)
    ++threads[std::ranges::min(rivals, {}, [&](std::size_t process) { return threads[process]; })];
  std::ranges::replace(threads, 0U, 1U);
  keep_to_quotas(processes, threads);
  return threads;
}

}  // namespace muster::cluster
