// A table of Muster, on all threads and on one, beside its peers.
#pragma once

#include <string_view>

#include "muster/core/executor.hpp"
#include "muster/core/simd.hpp"

#include "bench/measure.hpp"

namespace bench {

/// Each contestant's mean milliseconds in each round. A peer that did not take part has none.
struct RaceTimes {
  std::vector<double> all_cores;
  std::vector<double> one_core;
  std::vector<double> entt;
  std::vector<double> bare;
};

/// The contestants of one round.
class Entrants {
 public:
  /// Its mean will be added to `column`.
  void enter(std::unique_ptr<Contestant> contestant, std::vector<double>& column);
  void race(int ticks);

 private:
  std::vector<std::unique_ptr<Contestant>> contestants_;
  std::vector<std::vector<double>*> columns_;
};

void print_race_heading(std::string_view unit, const muster::Executor& all_cores, muster::Simd simd,
                        int rounds);

/// `scale` takes milliseconds to the heading's unit.
void print_race_row(std::string_view title, const RaceTimes& times, double scale);

}  // namespace bench
