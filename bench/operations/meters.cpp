#include "bench/operations/meters.hpp"

#include <array>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <string>

#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench::operations {

double seconds_in(muster::FunctionRef<void()> work) {
  timespec start{};
  timespec end{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
  work();
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
  return static_cast<double>(end.tv_sec - start.tv_sec) +
         static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e9;
}

void trim_heap() { malloc_trim(0); }

double resident_bytes() {
  trim_heap();
  std::ifstream report("/proc/self/smaps_rollup");
  for (std::string word; report >> word;) {
    double kibibytes = 0;
    if (word == "Anonymous:" && report >> kibibytes) return kibibytes * 1024;
  }
  throw std::runtime_error("/proc/self/smaps_rollup does not say how much memory is in use");
}

double seconds_to_compile() {
  constexpr const char* engine = MUSTER_SOURCE_FOLDER "/engine/include";
  constexpr const char* source = MUSTER_SOURCE_FOLDER "/bench/operations/few_systems.cxx";
  const std::array<const char*, 13> command{MUSTER_COMPILER,
                                            "-std=c++20",
                                            "-O3",
                                            "-ffp-contract=off",
                                            "-fno-math-errno",
                                            "-fno-trapping-math",
                                            "-I",
                                            engine,
                                            "-c",
                                            source,
                                            "-o",
                                            "/dev/null",
                                            nullptr};
  pid_t child = 0;
  int status = 0;
  rusage used{};
  if (posix_spawn(&child, command[0], nullptr, nullptr, const_cast<char**>(command.data()), environ) != 0 ||
      wait4(child, &status, 0, &used) != child || status != 0) {
    throw std::runtime_error(std::string(command[0]) + " could not compile " + source);
  }
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

}  // namespace bench::operations
