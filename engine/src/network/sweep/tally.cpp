#include "network/sweep/tally.hpp"

#include <cmath>
#include <numeric>

namespace muster::sweep {

Rate rate_of(std::uint64_t successes, std::uint64_t trials) {
  if (trials == 0) return {};
  constexpr double z = 1.959963984540054;  // 95% of a normal distribution lies within this many deviations
  const auto count = static_cast<double>(trials);
  const double share = static_cast<double>(successes) / count;
  const double centre = (count * share + z * z / 2) / (count + z * z);
  const double reach = z * std::sqrt(count * share * (1 - share) + z * z / 4) / (count + z * z);
  return {share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

Tally::Tally(const Plan& plan) : wins(plan.teams) {
  for (const Metric& metric : plan.metrics) metrics.push_back({std::vector<double>(plan.width(metric))});
}

void Tally::add(const MatchResult& result) {
  if (result.winner) {
    ++wins[*result.winner];
  } else {
    ++(result.finished ? draws : unfinished);
  }
  lengths.push_back(result.ticks);
  for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
    const std::vector<double>& values = result.values[metric];
    Totals& totals = metrics[metric];
    std::ranges::transform(totals.sums, values, totals.sums.begin(), std::plus{});
    if (!result.winner || values.size() < 2) continue;
    const auto most = std::ranges::max_element(values);
    if (std::ranges::count(values, *most) != 1) continue;
    ++totals.had_leader;
    if (most == values.begin() + *result.winner) ++totals.leader_won;
  }
}

std::array<double, 5> Tally::minutes() const {
  std::vector<std::uint64_t> sorted = lengths;
  std::ranges::sort(sorted);
  const auto minutes_of = [this](std::uint64_t ticks) {
    return static_cast<double>(ticks) / (60 * tick_rate);
  };
  std::array<double, 5> marks{};
  for (std::size_t quarter = 0; quarter < marks.size(); ++quarter) {
    const std::size_t place = (sorted.size() - 1) * quarter;  // in quarters of a step
    marks[quarter] = std::lerp(minutes_of(sorted[place / 4]), minutes_of(sorted[(place + 3) / 4]),
                               static_cast<double>(place % 4) / 4);
  }
  return marks;
}

double Tally::mean_per_team(std::size_t metric) const {
  const std::vector<double>& sums = metrics[metric].sums;
  return std::accumulate(sums.begin(), sums.end(), 0.0) / static_cast<double>(matches() * sums.size());
}

}  // namespace muster::sweep
