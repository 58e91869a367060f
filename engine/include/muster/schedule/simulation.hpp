// A world together with the schedule that advances it.
#pragma once

#include <stdexcept>
#include <string>

#include "muster/ecs/entity.hpp"
#include "muster/schedule/schedule.hpp"

namespace muster {

// What a tick throws when a system or a command has failed.

/// Reads "tick 37, system 'restock', entity 4 (generation 1): the barn is empty". What was thrown is nested
/// in it, for std::rethrow_if_nested. A Misuse stays a Misuse, and gets the same words.
class TickError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

class Stage;

/// Where a tick failed.
struct FailureSite {
  std::uint64_t tick;
  std::string name;  // such as "system 'restock'"
  Entity entity = {};

  std::string says(std::string_view problem) const;

  /// Throws the exception that is being handled, with this place in its message.
  [[noreturn]] void rethrow() const;
};

}  // namespace detail

class Profile;

/// The seed of a simulation, and choices that affect only its speed.
struct SimulationOptions {
  std::uint64_t seed = 1;

  // Neither of these can change a result.
  Simd simd = best_simd();
  std::size_t small_world = 2048;  ///< With no more entities than this, ticks run on the calling thread.
};

/// Tells a slow `tick` which system has just run.
struct SystemReport {
  std::string_view name;
  std::span<const detail::Term> terms = {};
  std::uint64_t messages_hash = 0;  ///< Of all messages so far of the types that it sends.

  /// Whether its parameters let it change the component or the singleton of this name.
  bool may_change(std::string_view type) const;
};

/// A world and the schedule that advances it, a tick at a time. Game adds settings and commands to one.
class Simulation {
 public:
  /// The executor must outlive the simulation. The world starts with just its Clock.
  Simulation(const Schedule& schedule, Executor& executor, SimulationOptions options = {});
  ~Simulation();

  World& world() { return world_; }
  const World& world() const { return world_; }

  /// Runs every system once. If one throws, this throws TickError or Misuse, and leaves the tick half done.
  /// Of several failures it is the first in the order of systems and entities, on any number of threads.
  void tick();

  /// Runs a tick slowly, one system at a time, and reports after each.
  void tick(FunctionRef<void(const SystemReport&)> after_each);

  /// Each `tick()` from now on leaves its timings in the profile. With null, no clock is read.
  void set_profile(Profile* profile);

  /// From now on, a tick that finds a NaN in the state throws a TickError that names the field and the system
  /// that stored it. That is so from the start if any system was compiled without NDEBUG.
  void check_for_nan();

  /// Drops the last tick's events. Call it after giving the world another state.
  void forget_events() { channels_.clear(); }

  std::uint64_t ticks_run() const { return world_.singleton<Clock>().tick; }
  EventLog events() const { return EventLog(channels_); }

 private:
  friend void tick_together(std::span<Simulation* const> simulations, Executor& executor);

  template <class Run>
  void run_stages(Run run);

  World world_;
  detail::Channels channels_;
  std::vector<detail::Stage> stages_;
  Executor* executor_;
  std::size_t small_world_;
  Profile* profile_ = nullptr;
  bool checks_for_nan_ = false;
};

/// Runs one tick of each, side by side on the executor's threads. Each runs on one thread, and leaves its own
/// executor alone, so they may all share this one. Throws Misuse if one is null or given twice.
void tick_together(std::span<Simulation* const> simulations, Executor& executor);

}  // namespace muster
