#include "muster/cluster/cores.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>

#include <sched.h>
#include <unistd.h>

namespace muster::cluster {

Placement own_placement() {
  std::array<char, HOST_NAME_MAX + 1> host{};
  gethostname(host.data(), HOST_NAME_MAX);
  Placement placement{host.data(), {}};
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
  return threads;
}

}  // namespace muster::cluster
