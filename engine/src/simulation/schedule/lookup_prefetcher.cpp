#include "muster/schedule/detail/kernel.hpp"

namespace muster::detail {

void prefetch_values(const Storage& storage, std::span<const Entity> entities,
                     const ComponentInfo& component) {
  constexpr std::size_t ahead = 16;
  constexpr std::size_t most_columns = 3;  // of a wider component, a system seldom uses all
  constexpr int second_level = 2;
  const EntityTable& table = storage.entities();
  const auto columns = std::span(component.columns).first(std::min(component.columns.size(), most_columns));
  const Archetype* archetype = &storage.archetype(0);
  std::uint32_t offset = 0;
  for (std::size_t next = 0; next < entities.size() + ahead; ++next) {
    if (next < entities.size()) table.prefetch(entities[next]);
    if (next < ahead) continue;
    const Location location = table.locate(entities[next - ahead]);
    if (location.archetype == EntityTable::nowhere) continue;
    if (location.archetype != archetype->number()) {
      archetype = &storage.archetype(location.archetype);
      offset = archetype->offset_of(component.id);
    }
    if (offset == 0) continue;
    const std::byte* first = archetype->chunk(location.row >> chunk_shift) + offset;
    for (const Column column : columns)
      __builtin_prefetch(first + column.offset + std::size_t{location.row % chunk_rows} * column.size, 0,
                         second_level);
  }
}

}  // namespace muster::detail
