// Keeps entities that are near each other on the plane near each other in memory.
#pragma once

#include "muster/schedule/parameters.hpp"

namespace muster {
namespace detail {

/// Which entities to sort, and by what. `read` fills arrays that start at the first of the rows.
struct PlaceField {
  std::span<const Term> terms;
  void (*read)(const Rows&, float* x, float* y);
};

template <auto Field, class... Filter, Component T>
PlaceField place_field(Vec2 T::* /*field*/) {
  return {filter_terms<T, Filter...>(),
          [](const Rows& rows, float* MUSTER_RESTRICT x, float* MUSTER_RESTRICT y) {
            const ColumnSet columns = rows.columns_of(type_id<T>);
            for (std::size_t row = rows.begin, end = rows.end; row < end; ++row) {
              const Vec2 at = load<T>(columns, row).*Field;
              *x++ = at.x;
              *y++ = at.y;
            }
          }};
}

void sort_all_rows(Storage& storage, PlaceField place);
void sort_some_rows(World& world, Workers workers, PlaceField place, std::uint64_t run);

}  // namespace detail

/// A system that speeds up lookups, messages and searches between neighbours in a large crowd. `Field` is a
/// component's Vec2, and With and Without may follow it:
///
///     schedule.add<keep_in_spatial_order<&Position::at>>("spatial_order");
///
/// Each run puts a 256th of the rows in place, in each archetype that fits and has 8,192 entities or
/// more. Handles stay valid, but the order of iteration changes, in the same way on every machine.
template <auto Field, class... Filter>
void keep_in_spatial_order(World& world, Workers workers, Tick tick, Dt dt) {
  detail::sort_some_rows(world, workers, detail::place_field<Field, Filter...>(Field),
                         tick / to_ticks(static_cast<double>(dt.seconds), world.tick_rate()));
}

/// Puts all those rows in order at once. It takes as long as many ticks, so it is for `populate`.
template <auto Field, class... Filter>
void put_in_spatial_order(World& world) {
  detail::sort_all_rows(world.storage(), detail::place_field<Field, Filter...>(Field));
}

}  // namespace muster
