// The parameter by which a system iterates over entities itself.
#pragma once

#include "muster/core/dispatch.hpp"
#include "muster/schedule/parameters.hpp"
#include "muster/schedule/reductions.hpp"

namespace muster {

/// The entities that fit a list of would-be parameters, such as `Query<const Position&, Health&,
/// With<Unit>>`. One that writes is only for a system that runs once a tick.
template <class... Parameter>
class Query : public detail::Reductions<Query<Parameter...>> {
  friend detail::Reductions<Query>;
  static constexpr auto& terms = detail::filter_terms<Parameter...>();

 public:
  explicit Query(World& world) : storage_(&world.storage()) {}

  explicit Query(const World& world) : storage_(&world.storage()) {
    static_assert(!detail::Parameters<Parameter...>::writes,
                  "This world is const. Take components as const T&.");
  }

  std::size_t count() const { return storage_->count(terms); }

  /// Every entity's index is below this.
  std::size_t index_limit() const { return storage_->entities().slots(); }

  /// As World::each. The function may take any of the query's components, and Entity and Ordinal.
  template <class Function>
  void each(Function function) const {
    using Taken = detail::ParametersOf<Function>;
    storage_->require_no_race_in_loop(Taken::terms, Taken::writes);
    storage_->visit(terms, [&](const detail::Rows& rows) { run<detail::Loop::ordered>(rows, function); });
  }

  /// The same, with chunks spread over threads, and with SIMD. Reaching a component that the function writes
  /// in any other way throws Misuse, and so does using Commands, an Outbox or Events. No call may touch a
  /// variable that another one writes.
  template <class Function>
  void each(Workers workers, const Function& function) const {
    using Taken = detail::ParametersOf<Function>;
    storage_->require_no_race_in_loop(Taken::terms, Taken::writes);
    const detail::Storage::ParallelLoop loop(*storage_, Taken::terms, Taken::writes);
    storage_->visit(terms, workers.executor, [&](const detail::Rows& rows) {
      detail::with_simd(
          workers.simd, [&](auto vectors) __attribute__((always_inline)) {
            run<vectors ? detail::Loop::independent : detail::Loop::scalar>(rows, function);
          });
    });
  }

 private:
  static constexpr bool allows(detail::Term asked) {
    return asked.use == detail::Use::each || detail::count_terms(terms, [asked](detail::Term declared) {
                                               return declared.type == asked.type &&
                                                      declared.use == asked.use &&
                                                      (declared.writes || !asked.writes);
                                             }) > 0;
  }

  template <detail::Loop Kind, class Function>
  [[gnu::always_inline]] static void run(const detail::Rows& rows, Function& function) {
    using Taken = detail::ParametersOf<Function>;
    static_assert(
        detail::count_terms(Taken::terms, allows) == Taken::terms.size(),
        "The function takes something that the Query does not declare. Add it to the Query's list.");
    Taken::template run<Kind>(rows, function);
  }

  const detail::Storage* storage_;
};

namespace detail {

template <class... Parameter>
struct Binding<Query<Parameter...>> : ConstantBinding<Query<Parameter...>> {
  // The query's filters say nothing about the system's own entities; only what it touches counts.
  static constexpr auto terms = [] {
    constexpr auto& asked = Parameters<Parameter...>::terms;
    std::array<Term, count_terms(asked, [](Term one) { return one.own_row(); })> touched;
    std::size_t next = 0;
    for (const Term& one : asked) {
      if (one.own_row()) touched[next++] = {Use::anywhere, one.writes, one.type, one.name};
    }
    return touched;
  }();

  explicit Binding(const Call& call)
      : ConstantBinding<Query<Parameter...>>(Query<Parameter...>(*call.world)) {}
};

}  // namespace detail
}  // namespace muster
