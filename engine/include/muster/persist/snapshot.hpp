// A copy of all of a world's state, in memory.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

/// A fast copy of a world, for rewinding. Reuse one where you can, since it keeps its buffers.
class Snapshot {
 public:
  /// Copies the world's state. Call it only between ticks.
  void take(const World& world);

  /// Replaces any world's state with this one. That world then runs exactly as the original would have: new
  /// entities get the same handles, and iteration has the same order. Singletons that remain keep their
  /// addresses, and derived singletons are removed.
  void restore(World& world) const;

  /// Throws Misuse if `restore` would, but changes nothing: if the world has another component under one of
  /// the snapshot's names, or would have too many archetypes.
  void require_fit(const World& world) const;

  /// The memory that the entities and their components take.
  std::size_t bytes() const { return row_bytes_ + entities_.slots() * sizeof(std::uint64_t); }

  /// The memory that the singletons take, apart from their shared assets. It walks all of their lists.
  std::size_t singleton_bytes() const;

 private:
  struct Table {
    detail::Signature signature;
    std::uint32_t number = 0;
    std::uint32_t size = 0;
  };

  detail::Pages rows_;
  std::size_t row_bytes_ = 0;
  std::vector<Table> tables_;  // in the order of iteration; those past `table_count_` are spare
  std::size_t table_count_ = 0;
  detail::EntityTable entities_;
  detail::SingletonTable singletons_;
};

}  // namespace muster
