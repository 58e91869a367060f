// Plays Happy Forest against itself: unit types in duels, and bots in whole matches.
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "muster/scene/game.hpp"
#include "muster/schedule/executors.hpp"

#include "forest/sim/duel.hpp"
#include "forest/sim/scene.hpp"
#include "simulation/config/toml.hpp"

namespace {

using namespace forest;

void print_duels(const SettingSources& settings, const Rules& rules, Executor& executor) {
  const std::size_t types = rules.units.size();
  std::vector<long> percent(types * types);
  executor.run(percent.size(), [&](std::size_t cell) {
    const std::size_t row = cell / types;
    const std::size_t column = cell % types;
    if (row >= column) return;
    percent[cell] = std::lround(100 * duel(settings, row, column, duel_gold));
    percent[column * types + row] = -percent[cell];
  });
  fmt::print("Percent of its health that the row has left, less the column's, at {} gold a side.\n\n{:10}",
             duel_gold, "");
  for (const UnitRules& unit : rules.units) fmt::print("{:>10}", unit.basic.id);
  for (std::size_t row = 0; row < types; ++row) {
    fmt::print("\n{:10}", rules.units[row].basic.id);
    for (std::size_t column = 0; column < types; ++column)
      fmt::print("{:>10}", percent[row * types + column]);
  }
  fmt::print("\n\n");
}

constexpr std::uint64_t ticks_per_minute = std::uint64_t{60} * ticks_per_second;

double minutes_of(std::uint64_t ticks) { return static_cast<double>(ticks) / ticks_per_minute; }

struct Result {
  MatchOutcome outcome;
  bool ended = false;
  std::uint64_t ticks = 0;
  double times_real_time = 0;
};

Result play(SettingSources settings, std::string_view first, std::string_view second, std::uint64_t seed) {
  settings.assignments.push_back(fmt::format("match.bots=['{}', '{}']", first, second));
  ForestScene scene;
  configure(scene, settings);
  const auto start = std::chrono::steady_clock::now();
  InlineExecutor executor;
  Game game(scene, executor, {seed});
  while (!game.finished() && game.ticks_run() < 30 * ticks_per_minute) game.tick();
  Result result{scene.match_outcome(game.world()), game.finished(), game.ticks_run()};
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  result.times_real_time = 60 * minutes_of(result.ticks) / taken.count();
  return result;
}

/// Unequal bots change sides with each seed.
void print_pairing(const SettingSources& settings, const Rules& rules, std::string_view first,
                   std::string_view second, std::size_t matches, Executor& executor) {
  const auto swapped = [&](std::size_t match) { return first != second && match % 2 == 1; };
  std::vector<Result> results(matches);
  executor.run(matches, [&](std::size_t match) {
    results[match] =
        swapped(match) ? play(settings, second, first, match + 1) : play(settings, first, second, match + 1);
  });

  std::array<int, 3> wins{};
  std::vector<double> cells(rules.units.size());
  for (std::size_t match = 0; match < matches; ++match) {
    const MatchOutcome& outcome = results[match].outcome;
    const std::size_t side = outcome.winner.value_or(team_count);
    ++wins[side < team_count && swapped(match) ? 1 - side : side];
    for (std::size_t type = 0; type < cells.size(); ++type)
      cells[type] += outcome.by_type[type].values[swapped(match) ? 1 : 0];
  }
  std::ranges::sort(results, {}, &Result::times_real_time);
  fmt::print(
      "{} against {}: {} to {}, {} drawn or unfinished; {:.0f} times real time, and {:.0f} at the least\n",
      first, second, wins[0], wins[1], wins[2], results[matches / 2].times_real_time,
      results.front().times_real_time);
  std::ranges::sort(results, {}, &Result::ticks);
  fmt::print("  minutes: {:.1f} to {:.1f}, median {:.1f}; {} unfinished\n  {}'s last grid:",
             minutes_of(results.front().ticks), minutes_of(results.back().ticks),
             minutes_of(results[matches / 2].ticks), std::ranges::count(results, false, &Result::ended),
             first);
  for (std::size_t type = 0; type < cells.size(); ++type) {
    fmt::print(" {:.1f} {}", cells[type] / static_cast<double>(matches), rules.units[type].basic.id);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

void report(std::span<char* const> arguments) {
  std::size_t matches = 100;
  if (!arguments.empty())
    Whole{0, 100'000}.read({parse_toml_value(arguments[0], "the number of matches"), ""}, matches);
  SettingSources settings;
  if (arguments.size() > 1) settings.config_file = arguments[1];
  ForestScene scene;
  configure(scene, settings);

  const auto executor = make_executor();
  print_duels(settings, scene.rules(), *executor);
  if (matches == 0) return;
  for (const auto& [first, second] : {std::pair{"hard", "normal"},
                                      {"normal", "easy"},
                                      {"easy", "easy"},
                                      {"normal", "normal"},
                                      {"hard", "hard"}}) {
    print_pairing(settings, scene.rules(), first, second, matches, *executor);
  }
}

}  // namespace

int main(int count, char** arguments) {
  try {
    report(std::span(arguments, count).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nusage: muster_balance [MATCHES [SETTINGS.toml]]\n", error.what());
    return 2;
  }
}
