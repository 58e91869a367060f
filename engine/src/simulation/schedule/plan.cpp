// Puts a schedule's systems in order, and groups them into stages.
#include <algorithm>
#include <map>

#include "muster/schedule/schedule.hpp"

#include "simulation/schedule/outline.hpp"

namespace muster {
namespace {

using detail::System;
using detail::Term;
using detail::Use;

class Ordering {
 public:
  explicit Ordering(const std::vector<System>& systems)
      : systems_(systems), predecessors_(systems.size()), placed_(systems.size()) {
    for (std::size_t system = 0; system < systems.size(); ++system) {
      if (!numbers_.emplace(systems[system].name, system).second) {
        misuse({"two systems are named '", systems[system].name, "'; rename one"});
      }
    }
    for (std::size_t system = 0; system < systems.size(); ++system) {
      for (const std::string& other : systems[system].after)
        predecessors_[system].push_back(find(other, system));
      for (const std::string& other : systems[system].before)
        predecessors_[find(other, system)].push_back(system);
    }
  }

  std::vector<System> take() {
    for (std::size_t system = 0; system < systems_.size(); ++system) place(system);
    return std::move(ordered_);
  }

 private:
  std::size_t find(const std::string& name, std::size_t asker) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end()) {
      misuse({"system '", systems_[asker].name, "' is ordered against '", name,
              "', which is not in the schedule"});
    }
    return found->second;
  }

  void place(std::size_t system) {
    if (placed_[system]) return;
    if (auto waiting = std::ranges::find(path_, system); waiting != path_.end()) {
      std::string cycle;
      for (; waiting != path_.end(); ++waiting) cycle += systems_[*waiting].name + " after ";
      misuse({"the order of systems has a cycle: ", cycle, systems_[system].name});
    }
    path_.push_back(system);
    std::ranges::sort(predecessors_[system]);
    for (const std::size_t predecessor : predecessors_[system]) place(predecessor);
    path_.pop_back();
    placed_[system] = true;
    ordered_.push_back(systems_[system]);
  }

  const std::vector<System>& systems_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::vector<std::size_t>> predecessors_;
  std::vector<bool> placed_;
  std::vector<std::size_t> path_;
  std::vector<System> ordered_;
};

bool uses(const System& system, Use use) {
  return std::ranges::find(system.kernel.terms, use, &Term::use) != system.kernel.terms.end();
}

// Two systems that touch only their own entity's components never conflict: a stage runs its systems in order
// on one chunk, while that is in the cache, before it goes on to another.
bool conflict(const Term& earlier, const Term& later) {
  if (earlier.type != later.type) return false;
  if (earlier.use == Use::message) return earlier.writes && !later.writes;
  if (later.use == Use::watch) return earlier.writes;  // changes are found when the stage starts
  const auto shared = [](const Term& term) {
    return term.use == Use::anywhere || term.use == Use::singleton;
  };
  const auto touches = [&](const Term& term) { return shared(term) || term.own_row(); };
  return touches(earlier) && touches(later) && (shared(earlier) || shared(later)) &&
         (earlier.writes || later.writes);
}

// Every system may read the clock, through Tick or Random, without a term that says so.
bool sets_clock(const System& system) {
  return std::ranges::any_of(system.kernel.terms,
                             [](const Term& term) { return term.type == type_id<Clock> && term.writes; });
}

// Conditions are asked when their stage starts, so they would miss what is written during it.
bool changes_condition(const System& earlier, const System& later) {
  return std::ranges::any_of(later.conditions, [&](const detail::RunCondition& condition) {
    return std::ranges::any_of(condition.terms, [&](const Term& read) {
      return std::ranges::any_of(earlier.kernel.terms, [&](const Term& term) {
        return read.use == Use::world || (term.writes && term.type == read.type);
      });
    });
  });
}

bool must_wait(const System& earlier, const System& later) {
  const auto alone = [](const System& system) {
    return uses(system, Use::world) || uses(system, Use::workers);
  };
  if (alone(earlier) || alone(later) || uses(earlier, Use::commands) || sets_clock(earlier)) return true;
  if (changes_condition(earlier, later)) return true;
  return std::ranges::any_of(earlier.kernel.terms, [&](const Term& first) {
    return std::ranges::any_of(later.kernel.terms,
                               [&](const Term& second) { return conflict(first, second); });
  });
}

bool is_due_whenever(const System& system, const System& other) {
  return other.period % system.period == 0 && other.first_tick % system.period == system.first_tick;
}

// Derived data is gone after a load or a rewind, so a reader cannot live on what an earlier tick made.
void check_derived(std::span<const System> earlier, const System& reader, const Term& derived) {
  const System* sleeper = nullptr;
  for (const System& writer : earlier) {
    const auto writes = [&](const Term& term) { return term.type == derived.type && term.writes; };
    if (std::ranges::none_of(writer.kernel.terms, writes)) continue;
    if (is_due_whenever(writer, reader)) return;
    sleeper = &writer;
  }
  if (sleeper == nullptr) return;
  misuse({"system '", reader.name, "' reads ", derived.name, " on ticks when '", sleeper->name,
          "' does not make it, and derived data is gone after a load or a rewind; ",
          "give both the same `every`, or make it a MUSTER_SINGLETON"});
}

// Messages end with their tick, so a reader misses those of a sender that does not come before it, or that
// runs on a tick when the reader does not.
void check_readers(const std::vector<System>& ordered, const System& sender, const Term& message) {
  for (const System& reader : ordered) {
    if (std::ranges::none_of(reader.kernel.terms, [&](const Term& term) { return conflict(message, term); }))
      continue;
    if (&reader <= &sender) {
      misuse({"system '", reader.name, "' reads ", message.name, " before '", sender.name,
              "' sends it, and messages end with their tick; ",
              "put the reader after every sender, or send a second type of message"});
    }
    if (!is_due_whenever(reader, sender)) {
      misuse(
          {"system '", reader.name, "' reads ", message.name, " but skips ticks on which '", sender.name,
           "' sends it, and messages end with their tick; give both the same `every`, or the reader none"});
    }
  }
}

}  // namespace

Schedule& Schedule::add_kernel(std::string_view name, const detail::Kernel& kernel) {
  systems_.push_back({std::string(name), kernel});
  return *this;
}

Schedule& Schedule::every(std::uint32_t ticks, std::uint32_t first) {
  System& system = last();
  if (first >= ticks)
    misuse({"system '", system.name, "' needs every(ticks, first) with first less than ticks"});
  system.period = ticks;
  system.first_tick = first;
  return *this;
}

std::vector<std::vector<System>> Schedule::plan() const {
  const std::vector<System> ordered = Ordering(systems_).take();
  std::vector<std::vector<System>> stages;
  for (const System& system : ordered) {
    for (const Term& term : system.kernel.terms) {
      if (term.use == Use::message && term.writes) check_readers(ordered, system, term);
      if (term.derived && !term.writes) check_derived({ordered.data(), &system}, system, term);
    }
    const auto blocks = [&](const System& earlier) { return must_wait(earlier, system); };
    if (stages.empty() || std::ranges::any_of(stages.back(), blocks)) stages.emplace_back();
    stages.back().push_back(system);
  }
  return stages;
}

std::vector<std::vector<std::string>> Schedule::stages() const {
  std::vector<std::vector<std::string>> names;
  for (const std::vector<System>& stage : plan()) {
    names.emplace_back();
    for (const System& system : stage) names.back().push_back(system.name);
  }
  return names;
}

Outline outline_of(const Schedule& schedule) {
  Outline outline;
  std::vector<System> systems;
  for (const std::vector<System>& stage : schedule.plan()) {
    for (const System& system : stage) outline.systems.push_back({system.name, outline.stage_starts.size()});
    outline.stage_starts.push_back(systems.size());
    systems.insert(systems.end(), stage.begin(), stage.end());
  }
  std::vector follows(systems.size(), std::vector<bool>(systems.size()));
  for (std::size_t later = 0; later < systems.size(); ++later) {
    for (std::size_t earlier = later; earlier-- > 0;) {
      if (follows[later][earlier] || !must_wait(systems[earlier], systems[later])) continue;
      outline.systems[later].waits_for.push_back(earlier);
      follows[later][earlier] = true;
      for (std::size_t other = 0; other < earlier; ++other)
        follows[later][other] = follows[later][other] || follows[earlier][other];
    }
  }
  return outline;
}

}  // namespace muster
