// A scene: everything about a game except how it looks. It needs no window.
#pragma once

#include "muster/config/json.hpp"
#include "muster/persist/saved_world.hpp"
#include "muster/scene/seats.hpp"
#include "muster/schedule/schedule.hpp"

namespace muster {

/// A built-in set of settings, as TOML.
struct Preset {
  std::string_view name;
  std::string_view settings;
};

namespace detail {

/// What the engine asks of a scene's groups of settings. SceneWith has the answers.
class SettingGroups {
 public:
  virtual ~SettingGroups() = default;
  virtual void declare_groups(Form& /*form*/) {}
  virtual void add_missing_groups(World& /*world*/) const {}

  /// Throws InputError for a setting in the world that breaks its rule.
  virtual void check_groups(const World& /*world*/) const {}
};

}  // namespace detail

// The state of a match as the `sweep` command records it: who won, and some named numbers.
struct MatchOutcome {
  // `{"laps", 3}` is one number for the match. `{"gold", 120, 80}` has one for each team.
  struct Number {
    template <class... T>
    Number(std::string number_name, T... each)
        : name(std::move(number_name)),
          values{static_cast<double>(each)...},
          is_float((std::is_same_v<T, float> && ...)) {}

    std::string name;
    std::vector<double> values;
    bool is_float;  // The CSV then has 0.1, and not 0.10000000149011612.
  };

  // How many teams can win: 1 in a game that is won or lost, and 0 in one that only has a score.
  std::uint32_t teams = 0;
  // The team that won, from 0. Empty for a draw or a loss. It is ignored until the match is over.
  std::optional<std::uint32_t> winner = {};
  // Each becomes a column of the CSV, or one for each team.
  std::vector<Number> numbers = {};
  // Optional: what each team has of each type of unit, card or weapon. SweepOptions::types describes it.
  std::vector<Number> by_type = {};
  // Optional: who plays for each team, such as "hard".
  std::vector<std::string> bots = {};
};

struct SweepOptions;

/// A scene object holds settings, which are fixed once it is configured. All state belongs in the world.
class Scene : public detail::SettingGroups {
 public:
  /// Gives the scene's members their keys, rules and help. With SceneWith and MUSTER_SETTINGS there is no
  /// need.
  virtual void declare_settings(Form& /*form*/) {}

  /// TOML that lies under every other source, for defaults that read better as data than as initialisers.
  virtual std::string_view default_settings() const { return {}; }
  virtual std::vector<Preset> presets() const { return {}; }

  /// The table of the settings that are the player's own, such as `view.sound`. They must not change the
  /// game. Saves and replays leave them out.
  virtual std::string_view view_table() const { return "view"; }

  /// The ticks in a second of a new game, from 1 to `highest_tick_rate`. A loaded game keeps the rate that it
  /// had.
  virtual int tick_rate() const { return ticks_per_second; }

  virtual void add_systems(Schedule& schedule) const = 0;
  virtual void add_commands(CommandTable& /*table*/) const {}

  /// Fills the world, before the first tick.
  virtual void populate(World& world, Random random) const = 0;

  /// Whether `populate` reads a file, such as a map that the settings name. A network game's host then sends
  /// its world, so that guests need no copy of the file.
  virtual bool populates_from_files() const { return false; }

  /// Whether the game is over, which ends a headless run early.
  virtual bool finished(const World& /*world*/) const { return false; }

  // Overriding this gives the program the `sweep` command. It is called before a match's first tick, to learn
  // the teams and the names of the numbers, and again after the last.
  virtual MatchOutcome match_outcome(const World& /*world*/) const { return {}; }

  // Adjusts sweeps of this scene; see sweep_options.hpp. It is called on a scene that is not configured.
  virtual void describe_sweep(SweepOptions& /*options*/) const {}

  /// A scene that has any can be played over a network. It also marks its players' moves with
  /// CommandTable::by_seat, and calls `add_hand_over`. Their number stays the same throughout a game.
  virtual std::vector<Seat> seats(const World& /*world*/) const { return {}; }

  /// Writes the scene's keys into the open object of a dump.
  virtual void dump(const World& /*world*/, JsonWriter& /*json*/) const {}

  /// What is wrong with a state that was loaded or edited, if the systems or the view could not bear it: an
  /// index out of range, say. Such a file or edit is refused. StateCheck helps to write it.
  virtual Refusal check(const World& /*world*/) const { return {}; }

  /// The same after an edit of one number of this entity, in a state that `check` allowed. It must refuse all
  /// that `check` would, and need only look at what can have changed: see StateCheck::run_for.
  virtual Refusal check_edit(const World& world, Entity /*edited*/) const { return check(world); }

  /// A sentence for each change to the rules or to the state's types since the first release, oldest first.
  /// Their number is the revision that files record, and an old replay shows those that came after it.
  virtual std::vector<std::string_view> revisions() const { return {}; }

  /// For a state from an earlier revision. `migrate` works on it by name, before it becomes a world: it
  /// renames, drops and converts. `complete` then adds what is new. Fields that came, went or moved need
  /// neither.
  virtual void migrate(SavedWorld& /*saved*/, std::size_t /*revision*/) const {}
  virtual void complete(World& /*world*/, std::size_t /*revision*/) const {}
};

/// The settings in a save or a replay.
struct StoredSettings {
  std::string text;
  std::string source;  ///< For messages.
};

/// Where settings come from. Each wins over those before it.
struct SettingSources {
  std::optional<StoredSettings> stored = {};
  std::optional<std::string> preset = {};
  std::optional<std::string> config_file = {};
  std::vector<std::string> assignments = {};  ///< Each "dotted.key=value".
};

/// Reads the sources into a new scene. Throws InputError.
void configure(Scene& scene, const SettingSources& sources);

/// Its two halves, for reading the sources once and making many scenes from them.
Value layered_settings(const Scene& scene, const SettingSources& sources);
void read_settings(Scene& scene, const Value& settings);

/// Throws InputError, naming `source`, for a revision that is later than the scene's.
void require_known_revision(const Scene& scene, std::size_t revision, std::string_view source);

/// The settings in force, as TOML that `configure` reads back to the same ones.
std::string settings_text(Scene& scene);

/// The same without the view's table: what a save keeps.
std::string game_settings_text(Scene& scene);

/// Whether "dotted.key=value" is for the view's table.
bool sets_view(const Scene& scene, std::string_view assignment);

/// The view's table, as assignments.
std::vector<std::string> view_assignments(Scene& scene);

/// Tables of a configured scene's settings and commands, in Markdown.
std::string reference_text(Scene& scene);

/// The entities that fit, by ascending index: the order of a dump.
template <class... Filter>
std::vector<Entity> entities_by_index(const World& world) {
  std::vector<Entity> entities;
  entities.reserve(world.count<Filter...>());
  Query<Filter...>(world).each([&](Entity entity) { entities.push_back(entity); });
  std::ranges::sort(entities);
  return entities;
}

}  // namespace muster
