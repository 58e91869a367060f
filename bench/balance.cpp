// Plays Happy Forest against itself: unit types in duels, and bots against each other and against one-idea
// players.
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "muster/scene/game.hpp"
#include "muster/schedule/executors.hpp"

#include "forest/sim/balance/duel.hpp"
#include "forest/sim/balance/one_idea_player.hpp"
#include "forest/sim/scene.hpp"
#include "simulation/config/toml.hpp"

namespace {

using namespace forest;

void print_duels(const SettingSources& settings, const Rules& rules, std::uint32_t gold, Executor& executor) {
  const std::size_t types = rules.units.size();
  std::vector<long> percent(types * types);
  executor.run(percent.size(), [&](std::size_t cell) {
    const std::size_t row = cell / types;
    const std::size_t column = cell % types;
    if (row >= column) return;
    percent[cell] = std::lround(100 * duel(settings, row, column, gold));
    percent[column * types + row] = -percent[cell];
  });
  fmt::print("Percent of its health that the row has left, less the column's, at {} gold a side.\n\n{:10}",
             gold, "");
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
  std::size_t most_units = 0;
};

/// A player is a level of the computer's, or else an idea for a OneIdeaPlayer.
Result play(SettingSources settings, const std::array<std::string, team_count>& players, std::uint64_t seed) {
  std::array<std::string_view, team_count> bots{"none", "none"};
  std::vector<OneIdeaPlayer> scripts;
  for (std::uint32_t team = 0; team < team_count; ++team) {
    if (std::ranges::count(bot_names, players[team]) > 0) {
      bots[team] = players[team];
    } else {
      scripts.emplace_back(team, players[team], seed);
    }
  }
  settings.assignments.push_back(fmt::format("match.bots=['{}', '{}']", bots[0], bots[1]));
  ForestScene scene;
  configure(scene, settings);
  const auto start = std::chrono::steady_clock::now();
  InlineExecutor executor;
  Game game(scene, executor, {seed});
  std::size_t most_units = 0;
  while (!game.finished() && game.ticks_run() < 30 * ticks_per_minute) {
    for (OneIdeaPlayer& script : scripts) script.play(game);
    game.tick();
    if (game.ticks_run() % ticks_per_second == 0)
      most_units = std::max(most_units, game.world().count<Unit>());
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {scene.match_outcome(game.world()), game.finished(), game.ticks_run(),
          60 * minutes_of(game.ticks_run()) / taken.count(), most_units};
}

/// Unequal players change sides with each seed. Each outcome is then turned so that `first` is team 0.
std::vector<Result> play_pairing(const SettingSources& settings, const std::string& first,
                                 const std::string& second, std::size_t matches, Executor& executor) {
  std::vector<Result> results(matches);
  executor.run(matches, [&](std::size_t match) {
    const bool swapped = first != second && match % 2 == 1;
    Result& result = results[match] =
        play(settings, {swapped ? second : first, swapped ? first : second}, match + 1);
    if (!swapped) return;
    if (result.outcome.winner) result.outcome.winner = 1 - *result.outcome.winner;
    for (MatchOutcome::Number& squads : result.outcome.by_type) std::ranges::reverse(squads.values);
  });
  return results;
}

std::ptrdiff_t wins_of(const std::vector<Result>& results, std::uint32_t team) {
  return std::ranges::count_if(results, [&](const Result& result) { return result.outcome.winner == team; });
}

/// The least, the median and the greatest.
template <class T>
std::array<T, 3> spread_of(std::vector<Result> results, T Result::*figure) {
  std::ranges::sort(results, {}, figure);
  return {results.front().*figure, results[results.size() / 2].*figure, results.back().*figure};
}

void print_pairing(const SettingSources& settings, const Rules& rules, const std::string& first,
                   const std::string& second, std::size_t matches, Executor& executor) {
  const std::vector<Result> results = play_pairing(settings, first, second, matches, executor);
  const auto ticks = spread_of(results, &Result::ticks);
  const auto units = spread_of(results, &Result::most_units);
  fmt::print("{} against {}: {} to {}, {} unfinished; {:.0f} times real time\n", first, second,
             wins_of(results, 0), wins_of(results, 1), std::ranges::count(results, false, &Result::ended),
             spread_of(results, &Result::times_real_time)[1]);
  fmt::print(
      "  minutes: {:.1f} to {:.1f}, median {:.1f}; most units at once: {} to {}, median {}\n  {}'s last "
      "squads:",
      minutes_of(ticks[0]), minutes_of(ticks[2]), minutes_of(ticks[1]), units[0], units[2], units[1], first);
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    double squads = 0;
    for (const Result& result : results) squads += result.outcome.by_type[type].values[0];
    fmt::print(" {:.1f} {}", squads / static_cast<double>(matches), rules.units[type].basic.id);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

void print_one_idea_players(const SettingSources& settings, const Rules& rules, std::size_t matches,
                            Executor& executor) {
  std::vector<std::string> ideas = ids_of(rules.units);
  ideas.insert(ideas.end(), OneIdeaPlayer::other_ideas.begin(), OneIdeaPlayer::other_ideas.end());
  fmt::print("\nThe wins of a player with one idea, and the median minutes.\n\n{:10}{:>18}{:>18}{:>18}\n", "",
             "easy", "normal", "hard");
  for (const std::string& idea : ideas) {
    fmt::print("{:10}", idea);
    for (const std::string_view level : std::span(bot_names).subspan(1)) {
      // Matches against the easier levels last far longer, with thousands of units.
      const std::size_t played = level == bot_names.back() ? matches : (matches + 2) / 3;
      const std::vector<Result> results = play_pairing(settings, idea, std::string(level), played, executor);
      fmt::print("{:>11} ({:4.1f})", fmt::format("{} of {}", wins_of(results, 0), played),
                 minutes_of(spread_of(results, &Result::ticks)[1]));
    }
    fmt::print("\n");
    std::fflush(stdout);
  }
}

void report(std::span<char* const> arguments) {
  std::size_t matches = 10;
  if (!arguments.empty())
    Whole{0, 100'000}.read({parse_toml_value(arguments[0], "the number of matches"), ""}, matches);
  SettingSources settings;
  if (arguments.size() > 1) settings.config_file = arguments[1];
  ForestScene scene;
  configure(scene, settings);

  const auto executor = make_executor();
  for (const std::uint32_t gold : {duel_gold, 8 * duel_gold})
    print_duels(settings, scene.rules(), gold, *executor);
  if (matches == 0) return;
  for (const auto& [first, second] : {std::pair{"hard", "normal"}, {"normal", "easy"}, {"hard", "hard"}})
    print_pairing(settings, scene.rules(), first, second, matches, *executor);
  print_one_idea_players(settings, scene.rules(), matches, *executor);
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
