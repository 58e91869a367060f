// Sums, minima and the like over a Query, with the same bits on any number of threads.
#pragma once

#include "muster/ecs/blocks.hpp"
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
