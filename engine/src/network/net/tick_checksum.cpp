#include "network/net/tick_checksum.hpp"

namespace muster::net {
namespace {

using detail::Shape;

class ShareHasher {
 public:
  explicit ShareHasher(std::uint64_t tick) : tick_(tick) {}

  std::uint32_t digest() const { return static_cast<std::uint32_t>(hasher_.digest()); }

  void add_entities(const detail::Storage& storage) {
    const detail::EntityTable& table = storage.entities();
    const auto [first, end] = share_of(table.slots());
    table.hash_unused(hasher_, first, end);

    const std::size_t turns = turns_for(table.living());
    std::size_t number = 0;
    for (const detail::Archetype* archetype : storage.archetypes()) {
      if (archetype->size() == 0) continue;
      hasher_.add(archetype->size());
      for (std::uint32_t chunk = 0; chunk < archetype->chunk_count(); ++chunk) {
        if (number++ % turns == tick_ % turns) add_chunk(archetype->rows_of(chunk));
      }
    }
  }

  void add_singletons(const detail::SingletonTable& singletons) {
    for (const auto& [info, value] : singletons.entries()) {
      if (!info->is_state()) continue;
      hasher_.add(info->name);
      add_value(info->shape(), static_cast<const std::byte*>(value.get()), true);
    }
  }

 private:
  /// A power of two, so that its turns fit into those of all.
  static std::size_t turns_for(std::uint64_t count) {
    constexpr std::size_t fewest_a_turn = 2048;
    return std::bit_floor(
        static_cast<std::size_t>(std::clamp<std::uint64_t>(count / fewest_a_turn, 1, checksum_turns)));
  }

  std::pair<std::size_t, std::size_t> share_of(std::uint64_t count) const {
    const std::size_t turns = turns_for(count);
    return {count * (tick_ % turns) / turns, count * (tick_ % turns + 1) / turns};
  }

  void add_chunk(const detail::Rows& rows) {
    for (const detail::ComponentInfo* component : rows.archetype->signature()) hasher_.add(component->name);
    for (const detail::Column column : rows.archetype->columns())
      hasher_.add_bytes(column.at(rows.handles(), 0), rows.end * column.size);
  }

  // Inside a share of a list, all is hashed. Shares of shares would leave parts out for good.
  void add_value(const Shape& shape, const std::byte* value, bool may_share) {
    if (shape.kind == Shape::Kind::number) hasher_.add_bytes(value, shape.size);
    if (shape.kind == Shape::Kind::asset)
      hasher_.add(shape.packed(value) ? shape.packed(value)->checksum : 0);
    for (const Shape::Member& member : shape.members)
      add_value(member.shape(), value + member.offset, may_share);
    if (shape.kind != Shape::Kind::list) return;

    const Shape& element = shape.element();
    const auto [start, count] = shape.elements(value);
    const auto [first, end] = may_share ? share_of(count) : std::pair{std::size_t{0}, count};
    const auto* elements = static_cast<const std::byte*>(start);
    hasher_.add(std::uint64_t{count});
    if (first == end) return;
    if (is_dense(element))
      return hasher_.add_bytes(elements + first * element.size, (end - first) * element.size);
    for (std::size_t index = first; index < end; ++index)
      add_value(element, elements + index * element.size, may_share && end - first == count);
  }

  /// Whether it is numbers and nothing else, not even padding.
  static bool is_dense(const Shape& shape) {
    std::size_t filled = shape.kind == Shape::Kind::number ? shape.size : 0;
    for (const Shape::Member& member : shape.members)
      filled += is_dense(member.shape()) ? member.shape().size : 0;
    return filled == shape.size;
  }

  Hasher hasher_;
  std::uint64_t tick_;
};

}  // namespace

std::uint32_t tick_checksum(const World& world, std::uint64_t tick) {
  ShareHasher hasher(tick);
  hasher.add_entities(world.storage());
  hasher.add_singletons(world.singletons());
  return hasher.digest();
}

}  // namespace muster::net
