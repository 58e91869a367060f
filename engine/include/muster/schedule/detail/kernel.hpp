// Compiles a system's function into a loop for each instruction set, and refuses signatures that would race.
#pragma once

#include "muster/schedule/detail/call.hpp"

namespace muster {

// A system that has a Lookup, and a component that holds a handle, will probably look that entity up. One
// such lookup after another would each wait for memory, so a chunk's are all started before its loop.

template <Component T>
class Lookup;

namespace detail {

/// Starts to fetch these entities' values of the component. It changes nothing.
void prefetch_values(const Storage& storage, std::span<const Entity> entities,
                     const ComponentInfo& component);

template <class Parameter>
struct LookedUp {
  static void prefetch(const Storage& /*storage*/, std::span<const Entity> /*entities*/) {}
};

template <class T>
struct LookedUp<Lookup<T>> {
  using Value = T;
  static void prefetch(const Storage& storage, std::span<const Entity> entities) {
    if constexpr (!std::is_empty_v<T>) prefetch_values(storage, entities, component_info<T>());
  }
};

template <class... Parameter>
class LookupPrefetcher {
 public:
  static void prepare(const Call& call) {
    constexpr std::size_t fits_in_cache = 16384;
    if constexpr ((requires { typename LookedUp<Parameter>::Value; } || ...)) {
      if (call.world->storage().entities().living() > fits_in_cache) (follow<Parameter>(call), ...);
    }
  }

 private:
  template <class T>
  static void follow([[maybe_unused]] const Call& call) {
    if constexpr (Component<T>) {
      [&]<auto... Members>(Description<Members...>) { (follow_field<T, Members>(call), ...); }
      (description<T>);
    }
  }

  template <class T, auto Member>
  static void follow_field([[maybe_unused]] const Call& call) {
    if constexpr (std::is_same_v<decltype(field_type(Member)), Entity>) {
      const std::byte* columns = call.chunk + call.archetype->offset_of(type_id<T>);
      std::uint32_t any = 0;
      for (std::size_t row = call.begin; row < call.end; ++row)
        any |= (load<T>(columns, row).*Member).generation;
      if (any == 0) return;

      std::array<Entity, chunk_rows + 1> held;
      std::size_t count = 0;
      for (std::size_t row = call.begin; row < call.end; ++row) {
        const Entity handle = load<T>(columns, row).*Member;
        held[count] = handle;
        count += handle ? 1 : 0;
      }
      (LookedUp<Parameter>::prefetch(call.world->storage(), {held.data(), count}), ...);
    }
  }
};

/// A system with its types erased.
struct Kernel {
  using Run = void (*)(const Call&);

  std::span<const Term> terms;
  bool per_entity;
  void (*prepare)(const Call&);
  Run (*select)(Simd);
  bool debug;  // whether it was compiled without NDEBUG
};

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
    [[gnu::always_inline]] void operator()(Argument&&... arguments) const {
      if ((admits(arguments) && ...)) System(std::forward<Argument>(arguments)...);
    }
  };

  [[gnu::always_inline]] static auto fitting_rows([[maybe_unused]] const Call& call) {
    if constexpr (count_terms(terms, [](Term one) { return one.filters_rows(); }) > 0) {
      return Selection(call, terms);
    } else {
      return EveryRow{};
    }
  }

  struct RowLoop {
    template <class Vectors>
    [[gnu::always_inline]] static void run(const Call& call, Vectors /*vectors*/) {
      const Invoke invoke;
      const auto fitting = fitting_rows(call);
      if (fitting.empty()) return;
      LookupPrefetcher<std::remove_cvref_t<Parameter>...>::prepare(call);
      Taken::template run<Vectors::value ? Loop::independent : Loop::scalar>(call, invoke, fitting);
    }
  };

  static void run_once(const Call& call) {
    const Invoke invoke;
    [&](auto... bound) { Taken::call(0, true, invoke, bound...); }(Binding<Parameter>(call)...);
  }

  [[gnu::flatten]] static void run_receivers(const Call& call) {
    const Invoke invoke;
    const auto fitting = fitting_rows(call);
    [&](auto... bound) {
      std::uint32_t previous = UINT32_MAX;
      for (const Delivery& delivery : call.deliveries) {
        const std::size_t row = delivery.place % chunk_rows;
        call.row_at_work = row;
        if (delivery.place != previous) Taken::call(row, fitting.has(row), invoke, bound...);
        previous = delivery.place;
      }
    }(Binding<Parameter>(call)...);
  }

  static Kernel::Run select([[maybe_unused]] Simd simd) {
    if constexpr (!per_entity) {
      return run_once;
    } else if constexpr (receives) {
      return run_receivers;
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
