// A system that has a Lookup, and a component that holds a handle, will probably look that entity up. One
// such lookup after another would each wait for memory, so a chunk's are all made before its loop.
#pragma once

#include <tuple>

#include "muster/schedule/parameters.hpp"

namespace muster::detail {

/// The handles that a chunk's rows hold in one field, and where their entities are.
struct HeldEntities {
  template <class Number>
  using ByRow = std::array<Number, chunk_rows>;

  alignas(cache_line) ByRow<std::uint32_t> index;
  alignas(cache_line) ByRow<std::uint32_t> generation;

  // Most are in one archetype, and their values are then read by a loop without a branch.
  const Archetype* usual;                         // null if none is alive
  alignas(cache_line) ByRow<std::uint32_t> rows;  // there, or 0
  alignas(cache_line) ByRow<std::uint8_t> is_usual;
  std::array<std::uint16_t, chunk_rows> unusual;  // the chunk's rows whose entities are in other archetypes
  std::size_t unusual_count;

  /// Sets all but the handles.
  void locate(const Call& call);

  /// Starts to fetch their values of the component. It changes nothing.
  void prefetch(const Call& call, const ComponentInfo& component) const;
};

/// Copies of the values that a parameter will be asked for. Only a Lookup of a small component has any.
template <class Parameter>
struct HeldValues {
  static constexpr bool looks_up = false;
  static void prefetch(const Call& /*call*/, const HeldEntities& /*held*/) {}
  static void copy(const Call& /*call*/, const HeldEntities& /*held*/) {}
  static void hand_over(const auto& /*argument*/, Entity /*held*/) {}
};

template <class T>
requires(!std::is_empty_v<T>) struct HeldValues<Lookup<T>> {
  static constexpr bool looks_up = true;
  static constexpr bool is_small = sizeof(T) <= 16 && !Switchable<T>;

  static void prefetch(const Call& call, const HeldEntities& held) {
    held.prefetch(call, component_info<T>());
  }

  static void copy(const Call& call, const HeldEntities& held) requires(!is_small) { prefetch(call, held); }

  void copy(const Call& call, const HeldEntities& held) requires is_small {
    const ColumnSet copies{bytes.data(), chunk_rows};
    const std::size_t count = call.end;
    if (const std::size_t offset = held.usual->offset_of(type_id<T>) * held.usual->stride()) {
      std::byte* const* chunks = held.usual->chunks();
      const std::size_t stride = held.usual->stride();
      for (std::size_t row = 0; row < count; ++row) {
        const std::size_t there = held.rows[row];
        store(copies, row, load<T>({chunks[there >> chunk_shift] + offset, stride}, there % chunk_rows));
      }
      std::copy_n(held.is_usual.begin(), count, found.begin());
    }
    for (const std::size_t row : std::span(held.unusual).first(held.unusual_count)) {
      const Cell cell = call.world->storage().find(Entity{held.index[row], held.generation[row]}, type_id<T>);
      found[row] = cell ? 1 : 0;
      if (cell) store(copies, row, load<T>(cell.columns, cell.row));
    }
  }

  MUSTER_INLINE void hand_over(Lookup<T>& lookup, Entity held) {
    if constexpr (is_small) lookup.held_ = {true, found[lookup.row_] != 0, held, {bytes.data(), chunk_rows}};
  }

  alignas(cache_line) std::array<std::byte, is_small ? sizeof(T) * chunk_rows : 0> bytes;
  std::array<std::uint8_t, chunk_rows> found{};
};

/// A field of the type Entity, in the component that is a system's parameter at `Position`.
template <std::size_t Position, class Holder, auto Member>
struct HandleField {
  static constexpr std::size_t position = Position;
  static constexpr auto member = Member;

  /// Returns whether any of the entities is alive.
  static bool locate(const Call& call, HeldEntities& held) {
    const ColumnSet columns = call.columns_of(type_id<Holder>);
    const std::size_t count = call.end;
    std::uint32_t any = 0;
    for (std::size_t row = 0; row < count; ++row) any |= (load<Holder>(columns, row).*Member).generation;
    if (any == 0) return false;
    for (std::size_t row = 0; row < count; ++row) {
      const Entity handle = load<Holder>(columns, row).*Member;
      held.index[row] = handle.index;
      held.generation[row] = handle.generation;
    }
    held.locate(call);
    return held.usual != nullptr;
  }
};

template <std::size_t Position, class Parameter>
constexpr auto handle_fields_of() {
  if constexpr (Component<Parameter>) {
    return []<auto... Members>(Description<Members...>) {
      return std::tuple_cat(
          std::conditional_t<std::is_same_v<decltype(field_type(Members)), Entity>,
                             std::tuple<HandleField<Position, Parameter, Members>>, std::tuple<>>{}...);
    }
    (description<Parameter>);
  } else {
    return std::tuple<>{};
  }
}

/// For a system that looks nothing up.
template <class... Parameter>
struct LookupPrefetcher {
  explicit LookupPrefetcher(const Call& /*call*/) {}
  static void hand_over(const auto&... /*arguments*/) {}
};

/// Copies the values for the first field that is a handle, and prefetches those for the others.
template <class... Parameter>
requires(HeldValues<Parameter>::looks_up || ...) struct LookupPrefetcher<Parameter...> {
  template <std::size_t Position, class Taken>
  struct Values : HeldValues<Taken> {};

  template <class Positions>
  struct All;
  template <std::size_t... Position>
  struct All<std::index_sequence<Position...>> : Values<Position, Parameter>... {
    using Fields = decltype(std::tuple_cat(handle_fields_of<Position, Parameter>()...));

    void copy(const Call& call, const HeldEntities& held) {
      (Values<Position, Parameter>::copy(call, held), ...);
    }
    MUSTER_INLINE void hand_over(Entity held, auto&... arguments) {
      (Values<Position, Parameter>::hand_over(arguments, held), ...);
    }
  };

  using AllValues = All<std::index_sequence_for<Parameter...>>;
  using Fields = typename AllValues::Fields;

  explicit LookupPrefetcher(const Call& call) {
    HeldEntities held;
    std::size_t number = 0;
    const auto follow = [&](auto field) {
      const bool first = number++ == 0;
      if (!field.locate(call, held)) return;
      first ? values.copy(call, held) : (HeldValues<Parameter>::prefetch(call, held), ...);
    };
    std::apply([&](auto... field) { (follow(field), ...); }, Fields{});
  }

  // The handle is taken from the very argument, so the compiler sees that it is the one which is looked up.
  MUSTER_INLINE void hand_over([[maybe_unused]] auto&... arguments) {
    if constexpr (std::tuple_size_v<Fields> != 0) {
      using First = std::tuple_element_t<0, Fields>;
      values.hand_over(std::get<First::position>(std::tie(arguments...)).*First::member, arguments...);
    }
  }

  AllValues values;
};

}  // namespace muster::detail
