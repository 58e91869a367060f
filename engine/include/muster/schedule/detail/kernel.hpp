// Compiles a system's function into a loop for each instruction set, and refuses signatures that would race.
#pragma once

#include "muster/schedule/detail/lookup_prefetcher.hpp"
#include "muster/schedule/messages.hpp"

namespace muster {

namespace detail {

/// A system with its types erased.
struct Kernel {
  using Run = void (*)(const Call&);

  std::span<const Term> terms;
  bool per_entity;
  void (*prepare)(const Call&);
  Run (*select)(Simd);
  bool debug;  // whether it was compiled without NDEBUG
};

/// What takes a parameter's place in a loop that holds its letters back.
template <class Parameter>
struct Holding {
  using Stand = Parameter;
};

template <class T>
requires(sizeof(T) <= 16) struct Holding<Outbox<T>> {
  using Stand = RowLetter<T>;
};

template <class T>
struct Holding<const Outbox<T>&> : Holding<Outbox<T>> {};

template <class Parameter>
inline constexpr bool is_row_letter = false;
template <class T>
inline constexpr bool is_row_letter<RowLetter<T>> = true;

template <auto System, class Taken = ParametersOf<decltype(System)>>
class KernelOf;

template <auto System, class... Parameter>
class KernelOf<System, Parameters<Parameter...>> {
  using Taken = Parameters<Parameter...>;
  static constexpr auto& terms = Taken::terms;

  static constexpr std::size_t count(Use use, bool writes) {
    return count_terms(terms, [=](Term one) { return one.use == use && one.writes == writes; });
  }

  static constexpr bool per_entity = count_terms(terms, [](Term one) { return one.per_entity(); }) > 0;
  static constexpr bool receives = count(Use::message, false) > 0;

  // Named, because the compiler prints a failed condition in full.
  static constexpr bool reads_what_it_writes =
      any_pair(terms, [](Term a, Term b) { return a.own_row() && a.writes && b.use == Use::anywhere; });
  static constexpr bool looks_up_what_workers_write = count(Use::workers, false) > 0 &&
                                                      any_pair(terms, [](Term a, Term b) {
                                                        return a.use == Use::anywhere && a.writes &&
                                                               b.by_handle;
                                                      });
  static constexpr bool writes_shared =
      per_entity && count(Use::singleton, true) + count(Use::anywhere, true) > 0;
  static constexpr bool takes_everything =
      per_entity && count(Use::world, true) + count(Use::workers, false) > 0;
  static constexpr bool watches_twice =
      any_pair(terms, [](Term a, Term b) { return a.use == Use::watch && b.use == a.use; });

  static_assert(
      !reads_what_it_writes,
      "This system writes a component that it also reads from other entities, which would race. Write "
      "to a second component, or send a message.");
  static_assert(!looks_up_what_workers_write,
                "This system has Workers, and looks up a component that its Query writes, which would race. "
                "Write to a second component, or leave Workers out.");
  static_assert(!writes_shared,
                "A system that runs for each entity cannot write a singleton or through a Query, which would "
                "race. Send a message, or move that to a system without entity parameters.");
  static_assert(!takes_everything,
                "World& and Workers are for systems that run once a tick. Remove the entity parameters.");
  static_assert(
      !any_pair(terms, [](Term a, Term b) { return a.use == Use::singleton && a.writes && b.use == a.use; }),
      "A singleton is taken twice. Take it once, as Write<T>.");
  static_assert(!watches_twice,
                "A component is watched twice. Take one of Changed, Added and Observer for it.");
  static_assert(count(Use::message, false) <= 1,
                "A system takes one Inbox. Write a system for each message.");
  static_assert(!(std::is_same_v<std::remove_cvref_t<Parameter>, Ordinal> || ...),
                "Ordinal is for `each`. A system tells its entities apart by Entity.");

  // Naming the function as a constant, rather than calling through a pointer, is what gets it inlined.
  struct Invoke {
    template <class... Argument>
    MUSTER_INLINE void operator()(Argument&&... arguments) const {
      if ((admits(arguments) && ...)) System(std::forward<Argument>(arguments)...);
    }
  };

  MUSTER_INLINE static auto fitting_rows([[maybe_unused]] const Call& call) {
    if constexpr (count_terms(terms, [](Term one) { return one.filters_rows(); }) > 0) {
      return Selection(call, terms);
    } else {
      return EveryRow{};
    }
  }

  struct RowLoop {
    template <class Vectors>
    MUSTER_INLINE static void run(const Call& call, Vectors /*vectors*/) {
      const auto fitting = fitting_rows(call);
      if (fitting.empty()) return;
      LookupPrefetcher<std::remove_cvref_t<Parameter>...> prefetcher(call);
      const auto invoke = [&](auto&&... arguments) MUSTER_INLINE {
        prefetcher.hand_over(arguments...);
        Invoke{}(std::forward<decltype(arguments)>(arguments)...);
      };
      Taken::template run<Vectors::value ? Loop::independent : Loop::scalar>(call, invoke, fitting);
    }
  };

  // Only if its one Outbox is all that keeps it from vectorising.
  using TakenHolding = Parameters<typename Holding<Parameter>::Stand...>;
  static constexpr bool holds_letters = count(Use::message, true) == 1 && count(Use::anywhere, false) == 0 &&
                                        TakenHolding::independent &&
                                        count_terms(terms, [](Term one) { return one.filters_rows(); }) == 0;

  struct SendingLoop {
    template <class Vectors>
    MUSTER_INLINE static void run(const Call& call, Vectors /*vectors*/) {
      const auto run_with = [&]<class Stand>(Stand* /*parameter*/) MUSTER_INLINE {
        if constexpr (is_row_letter<Stand>) {
          const Invoke invoke;
          std::remove_pointer_t<decltype(Stand::all)> letters(call);
          call.held_letters = &letters;
          TakenHolding::template run<Vectors::value ? Loop::independent : Loop::scalar>(call, invoke);
          letters.send_rest(call.end);
        }
      };
      (run_with(static_cast<std::remove_cvref_t<typename Holding<Parameter>::Stand>*>(nullptr)), ...);
    }
  };

  static void run_once(const Call& call) {
    const Invoke invoke;
    [&](auto... bound) { Taken::call(0, true, invoke, bound...); }(Binding<Parameter>(call)...);
  }

  /// For a system that has an Inbox, or else a Changed or an Added, and so runs for only some of the rows.
  MUSTER_FLATTEN static void run_chosen(const Call& call) {
    const Invoke invoke;
    const auto fitting = fitting_rows(call);
    [&](auto... bound) {
      const auto run_row = [&](std::size_t row) {
        call.row_at_work = row;
        Taken::call(row, fitting.has(row), invoke, bound...);
      };
      if constexpr (receives) {
        for (const Delivery& delivery : call.deliveries) run_row(delivery.row);
      } else {
        std::span<const std::uint64_t> rows;
        const auto choose = [&]<class Bound>(const Bound& one) {
          if constexpr (std::is_base_of_v<RowFilter, decltype(std::declval<Bound>().load(0))>)
            rows = one.changed_rows;
        };
        (choose(bound), ...);
        for_each_set_bit(rows, run_row);
      }
    }(Binding<Parameter>(call)...);
  }

  static Kernel::Run select([[maybe_unused]] Simd simd) {
    if constexpr (!per_entity) {
      return run_once;
    } else if constexpr (receives || (std::is_base_of_v<RowFilter, std::remove_cvref_t<Parameter>> || ...)) {
      return run_chosen;
    } else if constexpr (holds_letters) {
      return compiled_for<SendingLoop, Call>(simd);
    } else if constexpr (Taken::independent) {
      return compiled_for<RowLoop, Call>(simd);
    } else {
      return run_scalar<RowLoop, Call>;
    }
  }

  static void prepare([[maybe_unused]] const Call& call) { (prepare_parameter<Parameter>(call), ...); }

 public:
  static constexpr Kernel kernel() {
#if defined(NDEBUG)
    return {terms, per_entity, prepare, select, false};
#else
    return {terms, per_entity, prepare, select, true};
#endif
  }
};

}  // namespace detail
}  // namespace muster
