// The parameter by which a system iterates over entities itself, and sums, minima and the like over them,
// with the same bits on any number of threads.
#pragma once

#include "muster/core/simd.hpp"
#include "muster/ecs/detail/storage.hpp"
#include "muster/schedule/parameters.hpp"

namespace muster::detail {

template <class Function, class... Parameter>
std::invoke_result_t<const Function&, Parameter...> result_of(Parameters<Parameter...>);

template <class Function>
using ResultOf = std::remove_cvref_t<decltype(result_of<Function>(ParametersOf<Function>{}))>;

// A lambda's name would hold the caller's whole signature, and lengthen every compile error.
struct Plus {
  template <class Value>
  auto operator()(const Value& a, const Value& b) const {
    return a + b;
  }
};

/// Members of Query. `function` takes what one for `each` may, writes nothing, and returns the entity's
/// value. The result is the same with Workers and without.
template <class Self>
class Reductions {
 public:
  /// Of values that have `+`, starting from `Value{}`.
  template <class Function>
  auto sum(Workers workers, const Function& function) const {
    using Value = ResultOf<Function>;
    static_assert(!std::is_integral_v<Value> || sizeof(Value) >= sizeof(int),
                  "This sum would overflow at once. Return an int or a wider type.");
    return reduce(workers, Value{}, function, Plus{});
  }

  /// By `<`, and the first in the iteration among equals. Empty if no entity fits.
  template <class Function>
  auto min(Workers workers, const Function& function) const {
    using Best = std::optional<ResultOf<Function>>;
    return reduce(workers, Best{}, function,
                  [](const Best& a, const Best& b) { return !a || (b && *b < *a) ? b : a; });
  }

  template <class Function>
  auto max(Workers workers, const Function& function) const {
    using Best = std::optional<ResultOf<Function>>;
    return reduce(workers, Best{}, function,
                  [](const Best& a, const Best& b) { return !a || (b && *a < *b) ? b : a; });
  }

  /// Folds each block of 512 entities with `combine(so_far, next)`, and then the blocks' results, all in the
  /// order of iteration. Every fold starts from `identity`, which must change nothing that it is combined
  /// with.
  template <class Value, class Function, class Combine>
  Value reduce(Workers workers, Value identity, const Function& function, const Combine& combine) const {
    using Taken = ParametersOf<Function>;
    static_assert(!Taken::writes, "A sum or a reduction only reads. Take components as const T&.");
    static_assert(
        count_terms(Taken::terms, Self::allows) == Taken::terms.size(),
        "The function takes something that the Query does not declare. Add it to the Query's list.");
    static_assert(!std::is_integral_v<Value> || !std::is_floating_point_v<ResultOf<Function>>,
                  "The identity is a whole number, but the values are not. Write it as 0.0F or 0.0.");
    constexpr std::size_t largest_value = 1024;
    static_assert(sizeof(Value) <= largest_value,
                  "A reduction's value may take 1 KiB at most. Reduce its parts one by one.");
    std::array<std::optional<Value>, round_blocks> parts;
    Value total = identity;
    const auto fold_rows = [&](std::size_t slot, const Rows& rows) {
      Value part = parts[slot].value_or(identity);
      const auto add = [&](auto&&... arguments) { part = combine(part, function(arguments...)); };
      Taken::template run<Loop::ordered>(rows, add);
      parts[slot] = part;
    };
    const auto fold_parts = [&](std::size_t count) {
      for (std::size_t slot = 0; slot < count; ++slot) {
        total = combine(total, parts[slot].value_or(identity));
        parts[slot].reset();
      }
    };
    const Storage& storage = *static_cast<const Self&>(*this).storage_;
    storage.require_no_race(Taken::terms);
    visit_blocks(storage, Self::terms, workers.executor, fold_rows, fold_parts);
    return total;
  }

  /// The same, on the calling thread.
  template <class Function>
  auto sum(const Function& function) const {
    InlineExecutor here;
    return sum({here, Simd::scalar}, function);
  }

  template <class Function>
  auto min(const Function& function) const {
    InlineExecutor here;
    return min({here, Simd::scalar}, function);
  }

  template <class Function>
  auto max(const Function& function) const {
    InlineExecutor here;
    return max({here, Simd::scalar}, function);
  }

  template <class Value, class Function, class Combine>
  Value reduce(Value identity, const Function& function, const Combine& combine) const {
    InlineExecutor here;
    return reduce({here, Simd::scalar}, identity, function, combine);
  }

 private:
  friend Self;
  Reductions() = default;
};

}  // namespace muster::detail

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
    storage_->visit(terms, [&](const detail::Rows& rows) {
      storage_->writes().template watch<Taken>(rows, [&] { run<detail::Loop::ordered>(rows, function); });
    });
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
      storage_->writes().template watch<Taken>(rows, [&] { each_in(rows, workers.simd, function); });
    });
  }

  // For the engine's own modules.
  const detail::Storage& storage() const { return *storage_; }

  /// What the function writes is not noted.
  template <class Function>
  static void each_in(const detail::Rows& rows, Simd simd, const Function& function) {
    detail::with_simd(simd, [&](auto vectors) MUSTER_INLINE {
      run<vectors ? detail::Loop::independent : detail::Loop::scalar>(rows, function);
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
  MUSTER_INLINE static void run(const detail::Rows& rows, Function& function) {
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
