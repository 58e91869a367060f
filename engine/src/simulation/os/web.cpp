// The operating-system interface in a browser, apart from what posix.cpp has. Files are in memory, and the
// page keeps a copy of those in /data.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <emscripten.h>
#include <emscripten/threading.h>

#include "simulation/os/os.hpp"

namespace muster::os {

// There are no huge pages, so no alignment beyond a page's is worth its waste.
std::byte* map_pages(std::size_t size, std::size_t /*alignment*/) {
  void* start = std::aligned_alloc(4096, size);
  if (start == nullptr) throw std::bad_alloc();
  return static_cast<std::byte*>(start);
}

void unmap_pages(std::byte* start, std::size_t /*size*/) { std::free(start); }

std::optional<std::filesystem::path> data_folder() { return "/data"; }
std::filesystem::path program_path() { return "/program/game"; }

std::vector<std::uint32_t> allowed_cores() {
  constexpr int most_threads = 16;  // as many as the page starts
  std::vector<std::uint32_t> cores(
      emscripten_has_threading_support() ? std::min(emscripten_num_logical_cores(), most_threads) : 1);
  std::iota(cores.begin(), cores.end(), 0);
  return cores;
}

std::vector<CpuQuota> cpu_quotas(const std::filesystem::path& /*root*/) { return {}; }

void show_failure(const char* /*program*/, const char* message) noexcept {
  EM_ASM(
      {
        if (Module["onFailure"]) Module["onFailure"](UTF8ToString($0));
      },
      message);
}

StopSignals::StopSignals() = default;
StopSignals::~StopSignals() = default;
std::optional<std::string_view> StopSignals::received() { return std::nullopt; }

}  // namespace muster::os
