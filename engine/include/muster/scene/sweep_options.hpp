// What a scene can change about its sweeps, in Scene::describe_sweep. A scene needs none of it to be swept.
#pragma once

#include "muster/scene/scene.hpp"

namespace muster {

/// Every text is plain text, which the report escapes.
struct SweepOptions {
  /// The game's name in the report. It starts as the scene's name on the command line.
  std::string title;

  /// Ends a match in place of Scene::finished, for a sandbox that goes on when someone plays it.
  bool (*finished)(const World&) = nullptr;
  /// The summary's words for a match that reached the limit of ticks.
  std::string unfinished = "the match was not over";

  /// TOML that lies over the scene's defaults in a sweep, and under every other source.
  std::string default_settings = {};
  /// Changes the settings after the defaults, --preset and --config, and before --set and --vary. It can give
  /// the player's seat to a bot, for example.
  void (*adjust_settings)(Value& settings) = nullptr;

  /// Whether the summary and the report show the means of MatchOutcome::numbers. The CSV always has them.
  bool show_numbers = true;

  /// Describes MatchOutcome::by_type. The first three are also keys in JSON, so they must be plain words.
  struct Types {
    // The setting that lists the types by id. Varying `LIST.ID.x` adds that type to the printed summary.
    std::string list = "types";
    // The key of a type's id in the JSON summary.
    std::string item = "type";
    // What is counted. The CSV's columns are `MEASURE_TEAM_ID`.
    std::string measure = "count";
    // Explains that column under the printed summary.
    std::string note = "By type: the mean for a team.";
    // The title and the caption of the report's table of means.
    std::string title = "By type";
    std::string caption = "What a team has of each type at the end, on average.";
    // Completes "How often the team with ... won".
    std::string advantage = "more of a type";
  } types = {};

  /// A table in the report of every type against every other.
  struct Duels {
    // By how much the first type beats the second, from -1 to 1. The types are numbered as in
    // MatchOutcome::by_type under these settings. It runs on many threads at once. Null means no table.
    float (*fight)(const SettingSources& settings, std::size_t first, std::size_t second) = nullptr;
    std::string title = "Type against type";
    std::string caption = "The row's margin over the column, in percent.";
  } duels = {};

  // A sweep's file is labelled with a hash of all its settings. Add one of these for each release of your
  // game whose defaults or keys have changed since, and its files still open.
  struct EarlierSettings {
    std::uint64_t last_revision = 0;           // The last that had them.
    std::string_view defaults;                 // TOML with each default as it then was, if it has changed.
    std::vector<std::string_view> added_keys;  // Dotted, such as "units.tier".
  };
  std::vector<EarlierSettings> earlier_settings = {};
};

}  // namespace muster
