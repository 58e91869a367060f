// Parents and children. Destroying or copying an entity does the same to its descendants.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

namespace detail {

/// An entity's place in its tree. Links are indices, and siblings form a list.
struct Kin {
  static constexpr std::uint32_t none = UINT32_MAX;

  std::uint32_t generation = 0;  // 0 unless the entity is alive and has had a parent or a child
  std::uint32_t parent = none;
  std::uint32_t first = none;
  std::uint32_t last = none;
  std::uint32_t previous = none;
  std::uint32_t next = none;

  friend bool operator==(const Kin&, const Kin&) = default;
};
MUSTER_FIELDS(Kin, generation, parent, first, last, previous, next);

/// By entity index.
std::span<const Kin> kin_of(const World& world);

/// Calls `visit(index)` for the descendants of `root`, parents before their children.
template <class Visit>
void for_each_below(std::span<const Kin> kin, std::uint32_t root, Visit visit) {
  for (std::uint32_t at = kin[root].first; at != Kin::none;) {
    visit(at);
    if (kin[at].first != Kin::none) {
      at = kin[at].first;
      continue;
    }
    while (at != root && kin[at].next == Kin::none) at = kin[at].parent;
    at = at == root ? Kin::none : kin[at].next;
  }
}

}  // namespace detail

/// An entity's children, in the order in which they got their parent. Good until a parent changes or an
/// entity is destroyed or copied; to do that in a loop, put them in a vector first.
class Children {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Entity;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Entity;

    Iterator() = default;
    Iterator(const World& world, std::uint32_t index) : world_(&world), index_(index) {}

    Entity operator*() const { return {index_, kin().generation}; }
    Iterator& operator++() {
      index_ = kin().next;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(Iterator a, Iterator b) { return a.index_ == b.index_; }

   private:
    const detail::Kin& kin() const;

    const World* world_ = nullptr;
    std::uint32_t index_ = detail::Kin::none;
  };

  explicit Children(Iterator first) : first_(first) {}

  Iterator begin() const { return first_; }
  static Iterator end() { return {}; }
  bool empty() const { return begin() == end(); }

  /// Counts them.
  std::size_t size() const { return static_cast<std::size_t>(std::distance(begin(), end())); }

 private:
  Iterator first_;
};

/// Makes `child` the last child of `parent` or, with `Entity{}`, a root. Does nothing if either is no longer
/// alive, or that is its parent already. Throws Misuse for a cycle, and during an iteration.
void set_parent(World& world, Entity child, Entity parent);

/// None for a root, and for an entity that is not alive.
Entity parent_of(const World& world, Entity entity);

/// The entity's children, in the order in which they were given to it.
Children children_of(const World& world, Entity entity);

/// Calls `visit` for its children, theirs, and so on: each just before its own descendants. It counts as an
/// iteration.
void each_descendant(const World& world, Entity entity, FunctionRef<void(Entity)> visit);

}  // namespace muster
