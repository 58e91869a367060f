// The list of systems that makes a tick. Including this gives everything that a system can take.
#pragma once

#include <functional>

#include "muster/schedule/changes.hpp"
#include "muster/schedule/commands.hpp"
#include "muster/schedule/detail/kernel.hpp"
#include "muster/schedule/messages.hpp"
#include "muster/schedule/parameters.hpp"
#include "muster/schedule/query.hpp"

namespace muster {

namespace detail {

/// A test that decides whether a system runs, and what it reads.
struct RunCondition {
  std::span<const Term> terms;
  std::function<bool(const Call&)> holds;
};

template <class Test, class... Parameter>
RunCondition run_condition(Test test, Parameters<Parameter...> /*taken*/) {
  static constexpr auto& terms = Parameters<Parameter...>::terms;
  constexpr bool only_reads = count_terms(terms, [](Term one) {
                                return one.writes || (one.use != Use::singleton && one.use != Use::anywhere);
                              }) == 0;
  static_assert(
      only_reads,
      "A run condition is asked once a tick, and changes nothing. It may take Read<T>, a Query that "
      "only reads, Lookup<T>, Tick and Random, or else a const World& alone.");
  return {terms, [test](const Call& call) -> bool {
            return [&](auto... bound) {
              return [&](auto... local) { return test(bound.pass(local)...); }(bound.load(0)...);
            }(Binding<Parameter>(call)...);
          }};
}

struct System {
  std::string name;
  Kernel kernel;
  std::vector<std::string> after = {};
  std::vector<std::string> before = {};
  std::vector<Term> must_exist = {};  // each a `with` or a `singleton`
  std::vector<RunCondition> conditions = {};
  std::uint32_t period = 1;
  std::uint32_t first_tick = 0;
};

}  // namespace detail

/// A tick means: these systems, one after another. Threads only make that faster. The calls that follow an
/// `add` refine the system that it added:
///
///     schedule.add<march>("march").add<burn>("burn").before("march").while_exists<Fire>();
class Schedule {
 public:
  /// `System` is a function, or a lambda without captures. If it takes anything of an entity it runs for each
  /// entity that fits, and otherwise once a tick. Its body must be visible here, or its loop cannot
  /// vectorise. The name must be unique, and it selects the system's stream of random numbers.
  template <auto System>
  Schedule& add(std::string_view name) {
    return add_kernel(name, detail::KernelOf<System>::kernel());
  }

  /// Systems run in the order added, except that one which has to precede an earlier one moves up to just
  /// before it. An unknown name or a cycle throws Misuse when the Simulation is made.
  Schedule& after(std::string other) {
    last().after.push_back(std::move(other));
    return *this;
  }

  Schedule& before(std::string other) {
    last().before.push_back(std::move(other));
    return *this;
  }

  /// The system runs only while the world has this singleton, or an entity with this component.
  template <class T>
  requires Component<T> || Singleton<T> Schedule& while_exists() {
    last().must_exist.push_back(detail::term<T>(Component<T> ? detail::Use::with : detail::Use::singleton));
    return *this;
  }

  /// The system runs on tick `first`, which is less than `ticks`, and then once in every so many. Its Dt is
  /// the time of them all. Give costly systems different firsts, so that they do not fall on one tick.
  Schedule& every(std::uint32_t ticks, std::uint32_t first = 0);

  /// The system runs only on ticks when `test` returns true, for the state that the systems before it have
  /// left. `test` is a function, or a lambda without captures, that takes what a system reads with (Read,
  /// Query, Lookup, Tick, Random), or else a `const World&`. It is asked only if `every`, `while_exists` and
  /// the earlier tests all allow the system to run.
  template <class Test>
  Schedule& run_if(Test test) {
    static_assert(std::is_pointer_v<Test> || std::is_empty_v<Test>,
                  "What a run condition captures would be missing from saves. Read it from a singleton.");
    if constexpr (std::is_invocable_v<Test, const World&>) {
      static constexpr std::array terms{detail::Term{detail::Use::world}};
      last().conditions.push_back(
          {terms, [test](const detail::Call& call) { return test(std::as_const(*call.world)); }});
    } else {
      last().conditions.push_back(detail::run_condition(test, detail::ParametersOf<Test>{}));
    }
    return *this;
  }

  /// The names in the order of running, grouped into stages. The systems of a stage run at the same time.
  std::vector<std::vector<std::string>> stages() const;

  // For the engine's own modules.
  std::vector<std::vector<detail::System>> plan() const;

 private:
  Schedule& add_kernel(std::string_view name, const detail::Kernel& kernel);

  detail::System& last() {
    if (systems_.empty()) misuse({"add a system before giving its order or its conditions"});
    return systems_.back();
  }

  std::vector<detail::System> systems_;
};

}  // namespace muster
