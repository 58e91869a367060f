// Which matches a sweep plays, in which order and with which settings, and what it records of each.
#pragma once

#include "muster/core/time.hpp"
#include "muster/scene/sweep_options.hpp"

namespace muster::sweep {

inline constexpr std::size_t max_combinations = 1000;
inline constexpr std::uint64_t max_matches = 10'000'000;  // of all combinations together
inline constexpr std::uint64_t default_max_ticks = std::uint64_t{30} * 60 * ticks_per_second;

struct NamedScene {
  std::string name;
  std::unique_ptr<Scene> (*make)() = nullptr;

  SweepOptions options() const;
};

// One `--vary KEY=a,b,c`.
struct Variation {
  struct Option {
    std::string typed;  // as `--set` takes it
    std::string shown;  // on one line: text without its quotes, and anything else as TOML
    bool is_number = false;
  };

  std::string key;  // in lower case
  std::vector<Option> options;
};

// A comma inside brackets, braces or quotes belongs to its value. Throws InputError.
Variation parse_variation(std::string_view text);

// The part of the command line that decides the results.
struct Request {
  NamedScene scene;
  SettingSources settings = {};
  std::vector<Variation> variations = {};
  std::uint64_t matches = 100;  // for each combination
  std::uint64_t first_seed = 1;
  std::uint64_t max_ticks = default_max_ticks;
};

struct Combination {
  std::vector<Variation::Option> options;  // one of each variation
  std::string settings;                    // all of them, as TOML
  std::vector<std::string> bots;           // for each team, or empty if the scene names none
  std::vector<std::string> types;          // the ids in its MatchOutcome::by_type
  // Hashes of the settings, the limit of ticks and each revision of the rules. The last is the current one.
  std::vector<std::uint64_t> fingerprints;
  int tick_rate = ticks_per_second;
};

// One of the numbers in a MatchOutcome.
struct Metric {
  enum class Kind : std::uint8_t { single, per_team, per_type };  // a type also has a value for each team

  std::string name;
  Kind kind = Kind::single;

  friend bool operator==(const Metric&, const Metric&) = default;
};

void for_each_metric(const MatchOutcome& outcome,
                     FunctionRef<void(const Metric&, std::span<const double> values)> visit);

// The result of one match: a row of the CSV.
struct MatchResult {
  bool finished = false;
  std::optional<std::uint32_t> winner = {};
  std::uint64_t ticks = 0;
  std::vector<std::vector<double>> values = {};  // by the plan's metric, then by team
  std::uint64_t hash = 0;
};

// The rows go seed by seed, and each seed through every combination. So a sweep of fewer matches is the start
// of one of more.
struct Plan {
  Request request;
  SweepOptions options;
  std::vector<Combination> combinations = {};  // the last variation changes fastest
  std::uint32_t teams = 0;                     // the most that any combination has
  std::vector<Metric> metrics = {};            // of all combinations; one that a match lacks counts as 0
  // Indices into `metrics`: of those by type, and of the others that the summary and the report show.
  std::vector<std::size_t> types = {};
  std::vector<std::size_t> shown_numbers = {};

  std::uint64_t rows() const { return request.matches * combinations.size(); }
  std::size_t combination_of(std::uint64_t row) const { return row % combinations.size(); }
  std::uint64_t seed_of(std::uint64_t row) const { return request.first_seed + row / combinations.size(); }

  // "KEY=VALUE, KEY=VALUE", and empty if nothing varies.
  std::string label(const Combination& combination) const;

  // How many values a metric has, and the names of their columns in the CSV.
  std::size_t width(const Metric& metric) const { return metric.kind == Metric::Kind::single ? 1 : teams; }
  std::vector<std::string> columns(const Metric& metric) const;
};

// Reads and checks the settings of every combination. Throws InputError.
Plan make_plan(const Request& request);

}  // namespace muster::sweep
