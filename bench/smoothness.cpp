// How even the ticks are, how much of them more threads cannot shorten, and what a network game adds.
#include <numeric>

#include <fmt/core.h>

#include "bench/measure.hpp"
#include "bench/tables.hpp"
#include "network/net/tick_checksum.hpp"

namespace bench {
namespace {

/// Has work cut up as for eight threads, runs it on one, and times the runs that have more than one task.
class ParallelMeter final : public muster::Executor {
 public:
  unsigned threads() const override { return 8; }

  void run(std::size_t count, Task task) override {
    const double taken = milliseconds_in([&] { muster::InlineExecutor().run(count, task); });
    parallel += count > 1 ? taken : 0;
  }

  double parallel = 0;
};

double serial_share(const Workload& workload, muster::Simd simd) {
  ParallelMeter meter;
  MusterContestant game(workload, meter, simd);
  const double all = milliseconds_in([&] {
    for (int tick = 0; tick < workload.ticks; ++tick) game.tick();
  });
  return 1 - meter.parallel / all;
}

std::vector<double> medians_of(const std::vector<std::vector<double>>& samples) {
  std::vector<double> medians(samples.size());
  std::ranges::transform(samples, medians.begin(), [](const auto& one) { return spread_of(one).median; });
  return medians;
}

void print_smoothness_of(const Workload& workload, muster::Executor& all_cores, muster::Simd simd,
                         int rounds) {
  std::vector<std::vector<double>> ticks(workload.ticks);
  std::vector<std::vector<double>> checksums(workload.ticks);
  for (int round = 0; round < rounds; ++round) {
    MusterContestant game(workload, all_cores, simd);
    for (int tick = 0; tick < workload.ticks; ++tick) {
      ticks[tick].push_back(milliseconds_in([&] { game.tick(); }));
      checksums[tick].push_back(
          milliseconds_in([&] { muster::net::tick_checksum(game.game().world(), tick); }));
    }
  }
  const std::vector<double> times = medians_of(ticks);
  const std::vector<double> checks = medians_of(checksums);
  const Spread later = spread_of({times.begin() + 1, times.end()});
  const double total = std::accumulate(times.begin(), times.end(), 0.0);
  fmt::print("{:<38}{:>8.3g}{:>8.3g}{:>8.3g}{:>8.1f}x{:>8.3g}{:>8.1f}x{:>8.1f}%{:>9.2f}x\n", workload.title,
             total / workload.ticks, later.median, times.front(), times.front() / later.median, later.highest,
             later.highest / later.median, 100 * serial_share(workload, simd),
             std::accumulate(checks.begin(), checks.end(), total) / total);
  std::fflush(stdout);
}

}  // namespace

void print_smoothness(muster::Executor& all_cores, muster::Simd simd, int rounds) {
  fmt::print(
      "\nMuster alone, in milliseconds on {} threads over 600 ticks, each the median of {} rounds. The "
      "serial\n"
      "share is of one run on one thread. A network tick is a tick and its checksum, over the tick.\n\n",
      all_cores.threads(), rounds);
  fmt::print("{:<38}{:>8}{:>8}{:>8}{:>9}{:>8}{:>9}{:>9}{:>10}\n", "", "mean", "median", "first", "", "worst",
             "", "serial", "network");
  for (Workload workload : workloads()) {
    workload.ticks = 600;
    if (workload.name == "pills" || workload.name == "facing" || workload.name == "mixed" ||
        workload.name == "million")
      print_smoothness_of(workload, all_cores, simd, rounds);
  }
}

}  // namespace bench
