#include "network/cluster/cores.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace muster::cluster {
namespace {

// Takes threads from those that have the most. A quota is met before any larger one, which may hold it.
void keep_to_quotas(std::span<const CpuAffinity> processes, std::vector<unsigned>& threads) {
  std::map<std::tuple<unsigned, std::string_view, std::uint64_t>, std::set<std::size_t>> members;
  for (std::size_t process = 0; process < processes.size(); ++process) {
    for (const os::CpuQuota& quota : processes[process].quotas)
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

CpuAffinity own_affinity() { return {os::host_name(), os::allowed_cores(), os::cpu_quotas()}; }

std::vector<unsigned> share_cores(std::span<const CpuAffinity> processes) {
  std::map<std::pair<std::string_view, std::uint32_t>, std::vector<std::size_t>> users;
  for (std::size_t process = 0; process < processes.size(); ++process) {
    for (const std::uint32_t core : processes[process].cores)
      users[{processes[process].host, core}].push_back(process);
  }
  std::vector<unsigned> threads(processes.size());
  for (const auto& [core, candidates] : users)
    ++threads[std::ranges::min(candidates, {}, [&](std::size_t process) { return threads[process]; })];
  std::ranges::replace(threads, 0U, 1U);
  keep_to_quotas(processes, threads);
  return threads;
}

}  // namespace muster::cluster
