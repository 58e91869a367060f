// The operating-system interface on Linux, apart from what posix.cpp has.
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <climits>
#include <csignal>
#include <fstream>
#include <sstream>

#include <sched.h>
#include <sys/mman.h>

#include "simulation/os/os.hpp"

namespace muster::os {

namespace fs = std::filesystem;

// ---- Memory

std::byte* map_pages(std::size_t size, std::size_t alignment) {
  // mmap cannot be asked for an alignment, so this maps more and trims both ends.
  void* mapped = mmap(nullptr, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % alignment;
  std::byte* start = static_cast<std::byte*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(start + size, alignment - lead);
  madvise(start, size, MADV_HUGEPAGE);  // where this is refused, small pages do
  return start;
}

void unmap_pages(std::byte* start, std::size_t size) { munmap(start, size); }

// ---- Files

std::optional<fs::path> data_folder() {
  // The XDG specification says to ignore a relative path.
  if (fs::path data = environment_variable("XDG_DATA_HOME"); data.is_absolute()) return data;
  if (const fs::path home = environment_variable("HOME"); home.is_absolute()) return home / ".local/share";
  return std::nullopt;
}

// ---- The machine and the process

std::filesystem::path program_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::vector<std::uint32_t> allowed_cores() {
  std::array<cpu_set_t, 8> allowed{};  // one holds 1,024 cores
  sched_getaffinity(0, sizeof allowed, allowed.data());
  std::vector<std::uint32_t> cores;
  for (std::uint32_t core = 0; core < sizeof allowed * CHAR_BIT; ++core) {
    if (CPU_ISSET_S(core, sizeof allowed, allowed.data())) cores.push_back(core);
  }
  return cores;
}

namespace {

// Control groups of version 1 have a hierarchy for each list of controllers. Version 2 has one, and its list
// is empty.
bool lists_cpu(const std::string& controllers) {
  return (',' + controllers + ',').find(",cpu,") != std::string::npos;
}

std::optional<fs::path> own_cgroup(const fs::path& root, bool version_2) {
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string number, controllers, path;
       std::getline(file, number, ':') && std::getline(file, controllers, ':') && std::getline(file, path);) {
    if (version_2 ? controllers.empty() : lists_cpu(controllers)) return path;
  }
  return std::nullopt;
}

// The kernel writes a space or a backslash in a mount's path as a backslash and three octal digits.
fs::path mount_path(std::string text) {
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    const auto digit = [&](std::size_t place) { return text[at + place] - '0'; };
    if (text[at] == '\\') text.replace(at, 4, 1, static_cast<char>(digit(1) * 64 + digit(2) * 8 + digit(3)));
  }
  return text;
}

void add_quota(const fs::path& group, bool version_2, std::vector<CpuQuota>& quotas) {
  std::int64_t time = 0;  // no limit is "max" in version 2, and -1 in version 1
  std::int64_t period = 0;
  if (version_2) {
    std::ifstream(group / "cpu.max") >> time >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> time;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  const std::optional<FileId> folder = file_id(group);
  if (time <= 0 || period <= 0 || !folder) return;
  quotas.push_back(
      {folder->number, static_cast<unsigned>(std::min<std::int64_t>((time - 1) / period + 1, INT_MAX))});
}

}  // namespace

// Those of the process's control group, and of every group above it that it can see.
std::vector<CpuQuota> cpu_quotas(const fs::path& root) {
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

    const fs::path below = own_cgroup(root, version_2).value_or("").lexically_relative(mount_path(top));
    if (below.empty() || *below.begin() == "..") continue;
    fs::path group = root / mount_path(mount_point).relative_path();
    add_quota(group, version_2, quotas);
    if (below == ".") continue;
    for (const fs::path& name : below) add_quota(group /= name, version_2, quotas);
  }
  return quotas;
}

void show_failure(const char* /*program*/, const char* /*message*/) noexcept {}

// ---- Signals

namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): a handler can reach nothing else
std::atomic<int> first_signal = 0;
std::atomic<std::chrono::steady_clock::time_point> first_signal_time;
// NOLINTEND(*-avoid-non-const-global-variables)

// One request often comes twice at once: to the process, and to its group.
void note_signal(int number) {
  const auto now = std::chrono::steady_clock::now();
  if (first_signal == 0) {
    first_signal_time = now;
    first_signal = number;
  } else if (now - first_signal_time.load() > std::chrono::seconds(2)) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

StopSignals::StopSignals() {
  first_signal = 0;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = number == SIGPIPE ? SIG_IGN : note_signal;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
    taken_over_.push_back(number);
  }
}

StopSignals::~StopSignals() {
  for (const int number : taken_over_) std::signal(number, SIG_DFL);
}

std::optional<std::string_view> StopSignals::received() {
  if (first_signal == 0) return std::nullopt;
  if (first_signal == SIGINT) return "SIGINT";
  return first_signal == SIGHUP ? "SIGHUP" : "SIGTERM";
}

}  // namespace muster::os
