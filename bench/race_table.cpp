#include "bench/race_table.hpp"

#include <fmt/core.h>

namespace bench {
namespace {

#ifdef MUSTER_ENTT_VERSION
constexpr std::string_view peer_note =
    "EnTT " MUSTER_ENTT_VERSION
    " has no scheduler: it runs on one thread, except for a hand-split search in `colliding`.";
#else
constexpr std::string_view peer_note = "EnTT was not found; docs/performance.md says how to add it.";
#endif

Spread ratios(std::vector<double> over, const std::vector<double>& under) {
  for (std::size_t round = 0; round < over.size(); ++round) over[round] /= under[round];
  return spread_of(over);
}

std::string with_range(Spread ratio) {
  return fmt::format("{:.2f}x ({:.2f} to {:.2f})", ratio.median, ratio.lowest, ratio.highest);
}

}  // namespace

void Entrants::enter(std::unique_ptr<Contestant> contestant, std::vector<double>& column) {
  contestants_.push_back(std::move(contestant));
  columns_.push_back(&column);
}

void Entrants::race(int ticks) {
  const std::vector<double> means = bench::race(contestants_, ticks);
  for (std::size_t column = 0; column < columns_.size(); ++column) columns_[column]->push_back(means[column]);
}

void print_race_heading(std::string_view unit, const muster::Executor& all_cores, muster::Simd simd,
                        int rounds) {
  fmt::print(
      "\nMean {} a tick, as the median of {} interleaved rounds. Muster uses {} threads and {}.\n{}\n"
      "Each round ends with a check that all reached the same state, bit for bit.\n\n",
      unit, rounds, all_cores.threads(), name_of(simd), peer_note);
  fmt::print("{:<38}{:>9}{:>10}{:>10}  {:<26}{}\n", "", "Muster", "1 thread", "EnTT", "ratio (range)",
             "1 thread");
}

void print_race_row(std::string_view title, const RaceTimes& times, double scale) {
  const auto median = [scale](const std::vector<double>& samples) {
    return scale * spread_of(samples).median;
  };
  fmt::print("{:<38}{:>9.4g}{:>10.4g}", title, median(times.all_cores), median(times.one_core));
  if (!times.entt.empty()) {
    fmt::print("{:>10.4g}  {:<26}{}", median(times.entt), with_range(ratios(times.entt, times.all_cores)),
               with_range(ratios(times.entt, times.one_core)));
  }
  if (!times.bare.empty()) {
    fmt::print("\n  on bare arrays it takes {:.4g}, and Muster {} that", median(times.bare),
               with_range(ratios(times.all_cores, times.bare)));
  }
  fmt::print("\n");
  std::fflush(stdout);
}

}  // namespace bench
