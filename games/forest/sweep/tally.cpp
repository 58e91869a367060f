#include "forest/sweep/tally.hpp"

#include <cmath>

namespace forest::sweep {

Rate rate_of(std::uint64_t successes, std::uint64_t trials) {
  if (trials == 0) return {};
  constexpr double z = 1.959963984540054;  // 95% of a normal distribution lies within this many deviations
  const auto count = static_cast<double>(trials);
  const double share = static_cast<double>(successes) / count;
  const double centre = (count * share + z * z / 2) / (count + z * z);
  const double reach = z * std::sqrt(count * share * (1 - share) + z * z / 4) / (count + z * z);
  return {share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

void Tally::add(const MatchResult& result) {
  const bool won = result.ended && result.winner != Side::neither;
  const auto winner = static_cast<std::size_t>(result.winner);
  if (won) {
    ++wins[winner];
  } else {
    ++(result.ended ? draws : unfinished);
  }
  lengths.push_back(result.ticks);
  types.resize(result.cells.size());
  for (std::size_t type = 0; type < types.size(); ++type) {
    const auto& cells = result.cells[type];
    types[type].cells += std::uint64_t{cells[0]} + cells[1];
    if (!won || cells[0] == cells[1]) continue;
    ++types[type].uneven;
    if (cells[winner] > cells[1 - winner]) ++types[type].more_won;
  }
}

std::array<double, 5> Tally::minutes() const {
  std::vector<std::uint64_t> sorted = lengths;
  std::ranges::sort(sorted);
  std::array<double, 5> marks{};
  for (std::size_t quarter = 0; quarter < marks.size(); ++quarter) {
    const std::size_t place = (sorted.size() - 1) * quarter;  // in quarters of a step
    marks[quarter] = std::lerp(minutes_of(sorted[place / 4]), minutes_of(sorted[(place + 3) / 4]),
                               static_cast<double>(place % 4) / 4);
  }
  return marks;
}

double Tally::cells_a_team(std::size_t type) const {
  return static_cast<double>(types[type].cells) / static_cast<double>(matches() * team_count);
}

}  // namespace forest::sweep
