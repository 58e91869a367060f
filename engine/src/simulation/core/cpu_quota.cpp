#include "simulation/core/cpu_quota.hpp"

#include <algorithm>
#include <climits>
#include <fstream>
#include <optional>
#include <sstream>

#include <sys/stat.h>

namespace muster {
namespace {

/// Version 1 has a hierarchy for each list of controllers. Version 2 has one, and its list is empty.
bool lists_cpu(const std::string& controllers) {
  return (',' + controllers + ',').find(",cpu,") != std::string::npos;
}

std::optional<std::filesystem::path> own_cgroup(const std::filesystem::path& root, bool version_2) {
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string number, controllers, path;
       std::getline(file, number, ':') && std::getline(file, controllers, ':') && std::getline(file, path);) {
    if (version_2 ? controllers.empty() : lists_cpu(controllers)) return path;
  }
  return std::nullopt;
}

/// The kernel writes a space or a backslash in a mount's path as a backslash and three octal digits.
std::filesystem::path mount_path(std::string text) {
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    const auto digit = [&](std::size_t place) { return text[at + place] - '0'; };
    if (text[at] == '\\') text.replace(at, 4, 1, static_cast<char>(digit(1) * 64 + digit(2) * 8 + digit(3)));
  }
  return text;
}

void add_quota(const std::filesystem::path& group, bool version_2, std::vector<CpuQuota>& quotas) {
  std::int64_t time = 0;  // no limit is "max" in version 2, and -1 in version 1
  std::int64_t period = 0;
  if (version_2) {
    std::ifstream(group / "cpu.max") >> time >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> time;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  struct stat folder {};
  if (time <= 0 || period <= 0 || stat(group.c_str(), &folder) != 0) return;
  quotas.push_back(
      {folder.st_ino, static_cast<unsigned>(std::min<std::int64_t>((time - 1) / period + 1, INT_MAX))});
}

}  // namespace

std::vector<CpuQuota> cpu_quotas(const std::filesystem::path& root) {
  std::vector<CpuQuota> quotas;
  std::ifstream mounts(root / "proc/self/mountinfo");
  for (std::string line; std::getline(mounts, line);) {
    std::istringstream words(line);
    std::string skipped;
    std::string top;  // the group that the mount shows as its root
    std::string mount_point;
    std::string type;
    std::string options;
    words >> skipped >> skipped >> skipped >> top >> mount_point;
    while (words && skipped != "-") words >> skipped;
    words >> type >> skipped >> options;
    const bool version_2 = type == "cgroup2";
    if (!version_2 && (type != "cgroup" || !lists_cpu(options))) continue;

    const std::filesystem::path below =
        own_cgroup(root, version_2).value_or("").lexically_relative(mount_path(top));
    if (below.empty() || *below.begin() == "..") continue;
    std::filesystem::path group = root / mount_path(mount_point).relative_path();
    add_quota(group, version_2, quotas);
    if (below == ".") continue;
    for (const std::filesystem::path& name : below) add_quota(group /= name, version_2, quotas);
  }
  return quotas;
}

}  // namespace muster
