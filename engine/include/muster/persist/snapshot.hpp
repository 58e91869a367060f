// A copy of all of a world's state, in memory.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

/// Use one again and again: it keeps its buffers.
class Snapshot {
 public:
  /// Between ticks only.
  void take(const World& world);

  /// Puts the state into any world, whose future is then that of the one that it was taken from: the same
  /// handles come next, and iteration has the same order. Singletons that stay keep their addresses, and
  /// derived data goes.
  void restore(World& world) const;

  /// Throws the Misuse that `restore` would, before it changes anything: for a component whose name the world
  /// has given to another, or for too many archetypes.
  void require_fit(const World& world) const;

  /// Without what singletons take.
  std::size_t bytes() const { return row_bytes_ + entities_.slots() * sizeof(std::uint64_t); }

  /// What they take, without their assets, which are shared. It goes through all of their lists.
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
