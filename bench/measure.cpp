#include "bench/measure.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>

#include <malloc.h>
#include <unistd.h>

namespace bench {

double milliseconds_in(muster::FunctionRef<void()> work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double resident_megabytes() {
  malloc_trim(0);
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

std::vector<double> race(std::span<const std::unique_ptr<Contestant>> contestants, int ticks) {
  // Long enough for each to get its data back into the cache.
  constexpr int ticks_a_turn = 50;

  std::vector<double> means(contestants.size());
  for (int done = 0; done < ticks; done += ticks_a_turn) {
    for (std::size_t turn = 0; turn < contestants.size(); ++turn) {
      const double taken = milliseconds_in([&] {
        for (int tick = done; tick < std::min(done + ticks_a_turn, ticks); ++tick) contestants[turn]->tick();
      });
      means[turn] += taken / ticks;
    }
  }
  for (const auto& contestant : contestants.subspan(1)) {
    if (contestant->outcome() != contestants.front()->outcome()) {
      throw std::runtime_error("the contestants ended in different states, so they did not do the same work");
    }
  }
  return means;
}

Spread spread_of(std::vector<double> samples) {
  std::ranges::sort(samples);
  return {samples.front(), samples[samples.size() / 2], samples.back()};
}

}  // namespace bench
