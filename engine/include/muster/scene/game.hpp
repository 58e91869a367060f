// A scene being played: its simulation, the commands that it has had, and those that wait for their ticks.
#pragma once

#include <map>

#include "muster/persist/snapshot.hpp"
#include "muster/scene/scene.hpp"
#include "muster/schedule/simulation.hpp"

namespace muster {

/// A command that the rules refused, and why.
struct Rejection {
  std::uint64_t tick;
  std::string_view command;
  std::string reason;
  std::optional<std::uint32_t> seat = {};  ///< Whose move it was.
};

/// After `restore` has taken a game back, it is in its past: ticks run with the commands that they had, and
/// new ones are ignored, until it has caught up with its present or `resume` is called.
class Game {
 public:
  enum class Start { populated, empty };

  /// The scene, already configured, and the executor must outlive the game. An empty one is there to `load`
  /// into.
  Game(const Scene& scene, Executor& executor, SimulationOptions options = {},
       Start start = Start::populated);

  /// Queues a command for the next tick. Throws InputError for a field that breaks its rule.
  template <class T>
  void send(const T& command) {
    if (!in_past()) offer(commands_.make(ticks_run(), command));
  }

  /// Queues all of a script, or throws InputError and queues none of it. Commands for past ticks are dropped.
  void send_script(std::string_view text, std::string_view source);

  /// Queues a command of this game's table. One for a past tick is dropped.
  void queue(Command command);

  /// Hands `take` the commands that wait, by ascending tick, and from now on those that are sent. Only
  /// `queue` then reaches the game. Null undoes it.
  void divert(std::function<void(Command)> take);

  /// Lists a command as refused, for a reason that lies outside the rules.
  void reject(Rejection rejection) { rejections_.push_back(std::move(rejection)); }

  /// Carries out this tick's commands in the order queued, then runs the systems.
  void tick();

  /// The same, with one system at a time. The first report is of the commands.
  void tick(FunctionRef<void(const SystemReport&)> after_each);

  /// Goes to the moment of a snapshot of this game, or of one with the same settings.
  void restore(const Snapshot& snapshot);

  /// The same for a state that was saved at this revision of the scene's rules. Throws InputError, naming
  /// `source`, and then has changed nothing.
  std::vector<LayoutChange> load(SavedWorld saved, std::size_t revision, std::string_view source,
                                 std::size_t most_bytes = max_state_bytes);

  /// Makes this moment the present. Of the commands that came later, only scripts' will come again.
  void resume();

  /// Puts the game in the past of a present that lies ahead, which these commands lead to, in this order.
  void foresee(std::vector<Command> commands, std::uint64_t present);

  /// The furthest that the game has come.
  std::uint64_t present() const { return present_; }
  bool in_past() const { return ticks_run() < present_; }

  /// Counts the times that `restore` or `load` has replaced the world's state.
  std::uint64_t jumps() const { return jumps_; }

  /// Calls `visit` for each command that the next tick will carry out, in order.
  void each_command_due(FunctionRef<void(const Command&)> visit) const;

  void set_profile(Profile* profile) { simulation_.set_profile(profile); }
  void check_for_nan() { simulation_.check_for_nan(); }

  const Scene& scene() const { return *scene_; }
  const CommandTable& commands() const { return commands_; }
  const Simulation& simulation() const { return simulation_; }
  const World& world() const { return simulation_.world(); }
  EventLog events() const { return simulation_.events(); }
  std::uint64_t ticks_run() const { return simulation_.ticks_run(); }
  bool finished() const { return scene_->finished(world()); }
  std::span<const Rejection> rejections() const { return rejections_; }

  /// Writes one JSON object: "tick", then the scene's keys, then any that `more` adds.
  void dump(
      JsonWriter& json, FunctionRef<void()> more = [] {}) const;

 private:
  void offer(Command command);
  Refusal carry_out(const Command& command, std::uint64_t number);
  void carry_out_commands();
  std::span<const Command> logged_at(std::uint64_t tick) const;
  Random random(std::string_view stream, std::uint64_t subject) const;

  const Scene* scene_;
  Simulation simulation_;
  CommandTable commands_;
  std::vector<Command> log_;                       // of the ticks before the present
  std::multimap<std::uint64_t, Command> waiting_;  // of the rest
  std::vector<Rejection> rejections_;
  std::function<void(Command)> diversion_;
  std::uint64_t present_ = 0;
  std::uint64_t jumps_ = 0;
};

}  // namespace muster
