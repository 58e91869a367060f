#include "muster/persist/snapshot.hpp"

namespace muster {
namespace {

/// Calls `visit(bytes, size)` for the memory that an archetype's rows use: full chunks whole, and the last
/// one a column at a time.
template <class Visit>
void for_each_stretch(const detail::Archetype& archetype, Visit visit) {
  for (std::uint32_t index = 0; index < archetype.chunk_count(); ++index) {
    const detail::Rows rows = archetype.rows_of(index);
    if (rows.end == detail::chunk_rows) {
      visit(rows.chunk, archetype.chunk_bytes());
      continue;
    }
    for (const auto column : archetype.columns()) visit(column.at(rows.handles(), 0), rows.end * column.size);
  }
}

std::size_t bytes_in_lists(const detail::Shape& shape, const void* value) {
  std::size_t total = 0;
  for (const detail::Shape::Member& member : shape.members)
    total += bytes_in_lists(member.shape(), static_cast<const char*>(value) + member.offset);
  if (shape.kind != detail::Shape::Kind::list) return total;
  const detail::Shape& element = shape.element();
  const auto [first, count] = shape.elements(value);
  for (std::size_t index = 0; element.kind != detail::Shape::Kind::number && index < count; ++index)
    total += bytes_in_lists(element, static_cast<const char*>(first) + index * element.size);
  const bool lie_inside = first == value;  // as an array's do
  return total + (lie_inside ? 0 : count * element.size);
}

}  // namespace

std::size_t Snapshot::singleton_bytes() const {
  std::size_t total = 0;
  for (const auto& [info, value] : singletons_.entries())
    total += info->shape().size + bytes_in_lists(info->shape(), value.get());
  return total;
}

void Snapshot::take(const World& world) {
  const detail::Storage& storage = world.storage();
  std::size_t needed = 0;
  for (const detail::Archetype* archetype : storage.archetypes())
    for_each_stretch(*archetype, [&](const std::byte* /*bytes*/, std::size_t size) { needed += size; });
  if (needed > rows_.size()) rows_ = detail::Pages(std::max(needed, 2 * rows_.size()));
  row_bytes_ = needed;
  std::byte* next = rows_.data();

  table_count_ = 0;
  for (const detail::Archetype* archetype : storage.archetypes()) {
    if (archetype->size() == 0) continue;
    if (table_count_ == tables_.size()) tables_.emplace_back();
    Table& table = tables_[table_count_++];
    table.signature = archetype->signature();
    table.number = archetype->number();
    table.size = archetype->size();
    for_each_stretch(*archetype, [&](const std::byte* bytes, std::size_t size) {
      std::memcpy(next, bytes, size);
      next += size;
    });
  }
  entities_ = storage.entities();
  singletons_.assign_state(world.singletons());
}

void Snapshot::require_fit(const World& world) const {
  const detail::Storage& storage = world.storage();
  storage.require_unlocked("restore a snapshot");
  std::size_t archetypes = storage.archetypes().size();
  for (const Table& table : std::span(tables_.data(), table_count_))
    archetypes += storage.lacks_archetype(table.signature) ? 1 : 0;
  detail::Storage::require_room_for_archetypes(archetypes);
}

void Snapshot::restore(World& world) const {
  require_fit(world);
  detail::Storage& storage = world.storage();
  const std::span<const Table> tables(tables_.data(), table_count_);
  for (const Table& table : tables) storage.archetype_with(table.signature);

  storage.entities() = entities_;
  const std::byte* next = rows_.data();
  auto table = tables.begin();
  for (detail::Archetype* archetype : storage.archetypes()) {
    const auto id = &detail::ComponentInfo::id;
    if (table == tables.end() || !std::ranges::equal(table->signature, archetype->signature(), {}, id, id)) {
      archetype->resize(0);
      continue;
    }
    archetype->resize(table->size);
    for_each_stretch(*archetype, [&](std::byte* bytes, std::size_t size) {
      std::memcpy(bytes, next, size);
      next += size;
    });
    // Another world may have met its archetypes in another order.
    for (std::uint32_t row = 0; archetype->number() != table->number && row < table->size; ++row)
      storage.entities().place(archetype->entity(row), {archetype->number(), row});
    ++table;
  }
  world.singletons().assign_state(singletons_);
}

}  // namespace muster
