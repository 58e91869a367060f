#include <fmt/core.h>

#include "bench/measure.hpp"
#include "bench/tables.hpp"

namespace bench {

void print_extremes(muster::Executor& all_cores, muster::Simd simd) {
  fmt::print(
      "\nMuster alone, in one run each: milliseconds a tick, and the resident memory that the game "
      "adds.\n\n");
  fmt::print("{:<38}{:>9}{:>10}{:>12}{:>9}\n", "", "first", "then mean", "then worst", "MB");
  for (const Workload& workload : extremes()) {
    const double before = resident_megabytes();
    MusterContestant game(workload, all_cores, simd);
    const auto timed_tick = [&] { return milliseconds_in([&] { game.tick(); }); };
    const double first = timed_tick();
    double total = 0;
    double worst = 0;
    for (int tick = 1; tick < workload.ticks; ++tick) {
      const double time = timed_tick();
      total += time;
      worst = std::max(worst, time);
    }
    fmt::print("{:<38}{:>9.2f}{:>10.3f}{:>12.2f}{:>9.1f}\n", workload.title, first,
               total / (workload.ticks - 1), worst, resident_megabytes() - before);
    std::fflush(stdout);
  }
}

}  // namespace bench
