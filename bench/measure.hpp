// Times contestants in turns, so that whatever else the machine does falls on all of them alike.
#pragma once

#include <memory>
#include <span>

#include "muster/core/function_ref.hpp"

#include "bench/contestant.hpp"

namespace bench {

double milliseconds_in(muster::FunctionRef<void()> work);

double resident_megabytes();

/// Runs each for `ticks`, and returns their mean milliseconds a tick. Throws if their outcomes differ.
std::vector<double> race(std::span<const std::unique_ptr<Contestant>> contestants, int ticks);

struct Spread {
  double lowest;
  double median;
  double highest;
};

Spread spread_of(std::vector<double> samples);

}  // namespace bench
