#include "muster/schedule/detail/lookup_prefetcher.hpp"

namespace muster::detail {

void HeldEntities::locate(const Call& call) {
  with_simd(call.simd, [&](auto /*vectors*/) MUSTER_INLINE {
    const Storage& storage = call.world->storage();
    const std::size_t count = call.end;
    alignas(cache_line) ByRow<std::uint32_t> archetypes;
    storage.entities().locate_all(index.data(), generation.data(), count, archetypes.data(), rows.data());

    const auto* alive = std::find_if(archetypes.data(), archetypes.data() + count,
                                     [](std::uint32_t number) { return number != EntityTable::nowhere; });
    usual = alive != archetypes.data() + count ? &storage.archetype(*alive) : nullptr;
    unusual_count = 0;
    if (usual == nullptr) return;

    const std::uint32_t number = *alive;
    std::uint32_t* MUSTER_RESTRICT usual_rows = rows.data();
    std::uint8_t* MUSTER_RESTRICT flags = is_usual.data();
    std::uint32_t others = 0;
    for (std::size_t row = 0; row < count; ++row) {
      const std::uint32_t same = archetypes[row] == number ? 1 : 0;
      flags[row] = static_cast<std::uint8_t>(same);
      usual_rows[row] &= -same;
      others += archetypes[row] = (archetypes[row] != EntityTable::nowhere ? 1 : 0) - same;
    }
    unusual_count = others;
    for (std::size_t row = 0, listed = 0; listed < others; listed += archetypes[row++])
      unusual[listed] = static_cast<std::uint16_t>(row);
  });
}

void HeldEntities::prefetch(const Call& call, const ComponentInfo& component) const {
  constexpr std::size_t fits_in_cache = 16384;
  constexpr std::size_t most_columns = 3;  // of a wider component, a system seldom uses all
  constexpr int second_level = 2;
  const Storage& storage = call.world->storage();
  if (storage.entities().living() <= fits_in_cache) return;
  const auto columns = std::span(component.columns).first(std::min(component.columns.size(), most_columns));
  const auto fetch = [&](ColumnSet values, std::size_t row) {
    for (const Column column : columns) MUSTER_PREFETCH(column.at(values, row), 0, second_level);
  };
  if (const std::uint32_t offset = usual->offset_of(component.id)) {
    for (const std::uint32_t row : std::span(rows).first(call.end))
      fetch(usual->columns_at(offset, row), row % chunk_rows);
  }
  for (const std::size_t row : std::span(unusual).first(unusual_count)) {
    if (const Cell cell = storage.find(Entity{index[row], generation[row]}, component.id))
      fetch(cell.columns, cell.row);
  }
}

}  // namespace muster::detail
