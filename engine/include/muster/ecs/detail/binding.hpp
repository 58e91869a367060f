// Turns a function's parameters into a loop over rows. This file binds the parameters that any query takes;
// the schedule adds those that only systems take.
#pragma once

#include "muster/ecs/detail/archetype.hpp"
#include "muster/ecs/detail/storage.hpp"

namespace muster {

class World;

namespace detail {

/// Which rows of a chunk fit a query, where that depends on components that can be disabled.
class Selection {
 public:
  /// The rows' archetype must match the terms.
  Selection(const Rows& rows, std::span<const Term> terms);

  bool has(std::size_t row) const { return fits_[row] != 0; }
  std::size_t count() const { return count_; }
  bool empty() const { return count_ == 0; }

  /// Calls `visit` for each stretch of rows that fit, in order. Their ordinals count only those.
  void for_each_run(FunctionRef<void(const Rows&)> visit) const;

 private:
  alignas(cache_line) std::array<std::uint8_t, chunk_rows> fits_;
  Rows rows_;
  std::size_t count_ = 0;
};

/// How one kind of parameter gets its argument. A binding is made once for a run of rows. Then for each row
/// it `load`s a local value, the function gets `pass` of that, and the binding may `save` it. Locals are what
/// lets a function take a plain `T&` although T is spread over columns.
template <class Parameter>
struct Binding {
  static_assert(
      std::is_void_v<Parameter>,
      "This parameter type means nothing here. Declare a component with MUSTER_COMPONENT and take it "
      "as T&, const T& or T*; take a singleton as Read<T> or Write<T>.");

  // These keep that from being followed by a page of other errors.
  static constexpr std::array<Term, 0> terms{};
  static constexpr bool independent = true;
  explicit Binding(const Rows& rows);
  static void prepare(World& world);
  static int load(std::size_t row);
  static Parameter pass(int local);
  static void save(std::size_t row, int local);
};

/// The defaults: the function gets the local value, and nothing is written back.
struct BasicBinding {
  /// False if passing this argument makes one row's call depend on the previous one's.
  static constexpr bool independent = true;

  /// Runs before a system does, while the world is not locked.
  static void prepare(World& /*world*/) {}

  template <class Local>
  static Local& pass(Local& local) {
    return local;
  }
  template <class Local>
  static void save(std::size_t /*row*/, const Local& /*local*/) {}
};

/// One row's value of a component. It is made in place and never copied, because Clang treats a pair of
/// floats that is passed whole as a vector, and then cannot vectorise the loop around it.
template <class T>
struct LocalValue {
  MUSTER_INLINE LocalValue(ColumnSet columns, std::size_t row, bool stored) {
    if (!stored) {
      value = T{};
      return;
    }
    load_into(value, columns, row);
    if constexpr (Switchable<T>) enabled = columns.switches()[row] != 0;
  }
  LocalValue(const LocalValue&) = delete;
  LocalValue& operator=(const LocalValue&) = delete;
  ~LocalValue() = default;

  T value;
  bool enabled = !Switchable<T>;
};

template <class T>
struct ComponentBinding : BasicBinding {
  using Local = LocalValue<std::remove_const_t<T>>;
  static constexpr std::array terms{term<T>(Use::required, !std::is_const_v<T>)};

  explicit ComponentBinding(const Rows& rows) : columns(rows.columns_of(type_id<T>)) {}
  Local load(std::size_t row) const { return {columns, row, true}; }
  static auto& pass(Local& local) { return local.value; }
  void save(std::size_t row, const Local& local) const {
    if constexpr (!std::is_const_v<T>) store(columns, row, local.value);
  }

  ColumnSet columns;
};

template <Component T>
struct Binding<T&> : ComponentBinding<T> {
  using ComponentBinding<T>::ComponentBinding;
};

template <Component T>
struct Binding<T> : ComponentBinding<const T> {
  using ComponentBinding<const T>::ComponentBinding;
};

template <Component T>
struct Binding<T*> : ComponentBinding<T> {
  using Local = typename ComponentBinding<T>::Local;
  static constexpr std::array terms{term<T>(Use::optional, !std::is_const_v<T>)};

  static constexpr bool always_loads = std::is_const_v<T> && sizeof(T) <= widest_absent;

  explicit Binding(const Rows& rows) : ComponentBinding<T>(rows), present(this->columns.first != rows.chunk) {
    if (always_loads && !present) this->columns = absent_columns();
  }
  Local load(std::size_t row) const { return {this->columns, row, always_loads || present}; }
  T* pass(Local& local) const { return present && local.enabled ? &local.value : nullptr; }
  void save(std::size_t row, const Local& local) const {
    if (present) ComponentBinding<T>::save(row, local);
  }

  bool present;
};

template <>
struct Binding<Entity> : BasicBinding {
  static constexpr std::array terms{Term{Use::each}};

  explicit Binding(const Rows& rows) : handles(rows.handles()) {}
  Entity load(std::size_t row) const { return detail::load<Entity>(handles, row); }

  ColumnSet handles;
};

template <>
struct Binding<Ordinal> : BasicBinding {
  static constexpr std::array terms{Term{Use::each}};

  explicit Binding(const Rows& rows) : of_row_zero(rows.ordinal - rows.begin) {}
  Ordinal load(std::size_t row) const { return {of_row_zero + row}; }

  std::size_t of_row_zero;
};

/// For a parameter whose type says it all.
template <class Parameter>
struct EmptyBinding : BasicBinding {
  explicit EmptyBinding(const Rows& /*rows*/) {}
  static Parameter load(std::size_t /*row*/) { return {}; }
};

template <class... T>
struct Binding<With<T...>> : EmptyBinding<With<T...>> {
  using EmptyBinding<With<T...>>::EmptyBinding;
  static constexpr std::array<Term, sizeof...(T)> terms{term<T>(Use::with)...};
};

template <class... T>
struct Binding<Without<T...>> : EmptyBinding<Without<T...>> {
  using EmptyBinding<Without<T...>>::EmptyBinding;
  static constexpr std::array<Term, sizeof...(T)> terms{term<T>(Use::without)...};
};

/// Anything that can be taken by value can be taken by const reference.
template <class T>
requires(!Component<T>) struct Binding<const T&> : Binding<T> {
  using Binding<T>::Binding;
};

enum class Loop {
  ordered,      // a call may depend on earlier ones
  independent,  // none does, so vectorise without checking
  scalar,       // never vectorise
};

/// Stands in for a Selection where all rows are known to fit.
struct EveryRow {
  static constexpr bool has(std::size_t /*row*/) { return true; }
  static constexpr bool empty() { return false; }
};

template <class... Parameter>
struct Parameters {
  static constexpr auto terms = join(Binding<Parameter>::terms...);
  static constexpr bool independent = (Binding<Parameter>::independent && ...);
  static constexpr bool writes = count_terms(terms, [](Term one) { return one.own_row() && one.writes; }) > 0;

  static constexpr bool repeats = any_pair(terms, [](Term a, Term b) { return a.own_row() && b.own_row(); });
  static_assert(!repeats, "A component is taken twice. Take it once, as T& if it is written.");

  template <Loop Kind, class Context, class Function, class Fitting = EveryRow>
  MUSTER_INLINE static void run(const Context& rows, Function& function, const Fitting& fitting = {}) {
    // A handler around a loop keeps GCC from skipping loads that a row does not need. So a system that cannot
    // vectorise anyway says which row it is at, and leaves the handler to its caller.
    constexpr bool looks_up = count_terms(terms, [](Term one) { return one.use == Use::anywhere; }) > 0;
    if constexpr (requires { rows.row_at_work; } && (Kind == Loop::scalar || looks_up)) {
      loop<Loop::scalar>(
          rows.begin, rows.end, [&rows](std::size_t row) { rows.row_at_work = row; }, function, fitting,
          Binding<Parameter>(rows)...);
    } else {
      std::size_t at_work = rows.begin;
      try {
        loop<Kind>(
            rows.begin, rows.end, [&at_work](std::size_t row) { at_work = row; }, function, fitting,
            Binding<Parameter>(rows)...);
      } catch (...) {
        rows.archetype->note_throw(rows.chunk, at_work);
        throw;
      }
    }
  }

  /// A row that does not fit is still loaded and stored. That leaves a vector loop only a blend to do.
  template <class Function, class... Bound>
  MUSTER_INLINE static void call([[maybe_unused]] std::size_t row, bool fits, Function& function,
                                 Bound&... bound) {
    [&](auto&&... local) MUSTER_INLINE {
      if (fits) function(bound.pass(local)...);
      (bound.save(row, local), ...);
    }(bound.load(row)...);
  }

 private:
  template <Loop Kind, class Mark, class Function, class Fitting, class... Bound>
  MUSTER_INLINE static void loop(std::size_t begin, std::size_t end, Mark mark, Function& function,
                                 const Fitting& fitting, Bound... bound) {
    if constexpr (Kind == Loop::independent) {
      MUSTER_INDEPENDENT_ROWS
      for (std::size_t row = begin; row < end; ++row) {
        mark(row);
        call(row, fitting.has(row), function, bound...);
      }
    } else {
      for (std::size_t row = begin; row < end; ++row) {
        mark(row);
        if (fitting.has(row)) call(row, true, function, bound...);
        if constexpr (Kind == Loop::scalar) MUSTER_KEEP_SCALAR();
      }
    }
  }
};

/// The terms of a filter that is applied outside a system's own parameters.
template <class... Filter>
constexpr const auto& filter_terms() {
  static_assert(
      count_terms(Parameters<Filter...>::terms, [](Term one) { return one.use == Use::watch; }) == 0,
      "Changed, Added and Observer compare with a system's last run. Make them the system's own parameters.");
  return Parameters<Filter...>::terms;
}

template <class Result, class... Parameter>
Parameters<Parameter...> parameters_of(Result (*)(Parameter...));
template <class Result, class Owner, class... Parameter>
Parameters<Parameter...> parameters_of(Result (Owner::*)(Parameter...));
template <class Result, class Owner, class... Parameter>
Parameters<Parameter...> parameters_of(Result (Owner::*)(Parameter...) const);
template <class Callable>
auto parameters_of(const Callable&) -> decltype(parameters_of(&Callable::operator()));

/// The parameters of a function or of a lambda that is not generic.
template <class Function>
using ParametersOf = decltype(parameters_of(std::declval<std::decay_t<Function>>()));

}  // namespace detail
}  // namespace muster
