// Gives out handles, and knows where each living entity's row is.
#pragma once

#include <span>
#include <vector>

#include "muster/core/detail/bytes.hpp"
#include "muster/ecs/component.hpp"

namespace muster {
class Hasher;
}

namespace muster::detail {

struct Location {
  std::uint32_t archetype;
  std::uint32_t row;
};

class EntityTable {
 public:
  static constexpr std::uint32_t nowhere = (1U << 15U) - 1;  // also the limit on archetypes
  static constexpr std::uint32_t last_generation = (1U << 24U) - 1;

  EntityTable() = default;
  EntityTable(const EntityTable& other) { *this = other; }
  EntityTable& operator=(const EntityTable& other);  ///< Keeps its memory, if that is enough.

  /// Its archetype is `nowhere` unless the entity is alive.
  Location locate(Entity entity) const {
    if (entity.index >= size_) return {nowhere, 0};
    const Slot found = slot(entity.index);
    if (found.generation() != entity.generation) return {nowhere, 0};
    return {found.archetype(), found.row()};
  }

  /// The same for up to a chunk's worth at once, in loops without a branch.
  MUSTER_INLINE void locate_all(const std::uint32_t* index, const std::uint32_t* generation,
                                std::size_t count, std::uint32_t* MUSTER_RESTRICT archetypes,
                                std::uint32_t* MUSTER_RESTRICT rows) const {
    const auto last = static_cast<std::uint32_t>(size_ - 1);
    for (std::size_t next = 0; next < count; ++next) rows[next] = std::min(index[next], last);
    const Slot* slots = &slot(0);
    alignas(cache_line) std::array<std::uint64_t, chunk_rows> found;
    MUSTER_UNROLL_8
    for (std::size_t next = 0; next < count; ++next) found[next] = slots[rows[next]].bits;
    for (std::size_t next = 0; next < count; ++next) {
      const Slot one{found[next]};
      const std::uint32_t differs = (index[next] ^ rows[next]) | (one.generation() ^ generation[next]);
      archetypes[next] = one.archetype() | (differs != 0 ? nowhere : 0);
      rows[next] = one.row();
    }
  }

  /// The handle that an index below `slots()` has now. It need not be alive.
  Entity at(std::uint32_t index) const { return {index, slot(index).generation()}; }

  /// Starts to fetch what `locate` will read.
  void prefetch(Entity entity) const {
    if (entity.index < size_) MUSTER_PREFETCH(&slot(entity.index));
  }

  std::size_t living() const { return living_; }
  std::size_t slots() const { return size_; }
  std::size_t room() const { return max_entities - size_ + free_count_; }

  /// After this, `count` calls of `allocate` cannot fail. Throws Misuse past the entity limit.
  void reserve(std::size_t count) {
    if (count > capacity() - size_ + free_count_) [[unlikely]] {
      make_room(count);
    }
  }

  /// Reuses the index that was released last, or else the lowest that was never used.
  Entity allocate(Location location) {
    Entity entity{static_cast<std::uint32_t>(size_), 1};
    if (free_count_ > 0) {
      const Slot reused = slot(next_free_);
      entity = {next_free_, reused.generation()};
      next_free_ = reused.row();
      --free_count_;
    } else {
      reserve(1);
      ++size_;
    }
    ++living_;
    place(entity, location);
    return entity;
  }

  void place(Entity entity, Location location) {  // NOLINT(readability-make-member-function-const)
    slot(entity.index) = Slot::of(entity.generation, location);
  }

  /// The same for the rows of a chunk from `begin` to `end`, of which the first is at `first`. The one writes
  /// their handles into the chunk, and the other reads them there.
  void allocate_all(ColumnSet handles, std::size_t begin, std::size_t end, Location first);
  void place_all(ColumnSet handles, std::size_t begin, std::size_t end, Location first);

  /// A slot that has used up its generations is retired, so no handle can come back to life.
  void release(Entity entity) {
    --living_;
    if (entity.generation == last_generation) return place(entity, {nowhere, 0});
    place({entity.index, entity.generation + 1}, {nowhere, next_free_});
    next_free_ = entity.index;
    ++free_count_;
  }

  /// The handles that will be given out next, in order, before any new index is.
  std::vector<Entity> free_handles() const;
  std::vector<std::uint32_t> retired_indices() const;

  /// Becomes a table of `slot_count` slots, in which those that are not `free` are retired. The caller then
  /// places the `living` ones.
  void reset(std::size_t slot_count, std::span<const Entity> free, std::size_t living);

  /// Adds all that decides which handles come next.
  void hash(Hasher& hasher) const;

  /// The same in another form, for only these indices.
  void hash_unused(Hasher& hasher, std::size_t first, std::size_t end) const;

 private:
  /// From the lowest bit: 25 of the row, 15 of the archetype, 24 of the generation.
  struct Slot {
    std::uint64_t bits;

    static Slot of(std::uint64_t generation, Location location) {
      return {generation << 40U | std::uint64_t{location.archetype} << 25U | location.row};
    }
    std::uint32_t generation() const { return static_cast<std::uint32_t>(bits >> 40U); }
    std::uint32_t archetype() const { return static_cast<std::uint32_t>(bits >> 25U) & nowhere; }

    /// In a free slot, the next free one.
    std::uint32_t row() const { return static_cast<std::uint32_t>(bits & (max_entities - 1)); }
  };

  Slot& slot(std::size_t index) const { return reinterpret_cast<Slot*>(slots_.data())[index]; }
  std::size_t capacity() const { return slots_.size() / sizeof(Slot); }
  void make_room(std::size_t count);

  Pages slots_;
  std::size_t size_ = 0;
  std::uint32_t next_free_ = 0;
  std::size_t free_count_ = 0;
  std::size_t living_ = 0;
};

}  // namespace muster::detail
