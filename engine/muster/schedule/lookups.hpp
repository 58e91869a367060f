// The parameters by which a system reads any entity's relatives and buffers.
#pragma once

#include "muster/ecs/buffer.hpp"
#include "muster/ecs/hierarchy.hpp"
#include "muster/schedule/parameters.hpp"

namespace muster {

/// Reads parents and children, as the functions of these names do. Commands change them.
class Hierarchy {
 public:
  explicit Hierarchy(const World& world) : world_(&world) {}

  Entity parent_of(Entity entity) const { return muster::parent_of(*world_, entity); }
  Children children_of(Entity entity) const { return muster::children_of(*world_, entity); }
  void each_descendant(Entity entity, FunctionRef<void(Entity)> visit) const {
    muster::each_descendant(*world_, entity, visit);
  }

 private:
  const World* world_;
};

/// Reads a buffer of any entity, by its handle.
template <class T>
class BufferLookup {
 public:
  explicit BufferLookup(const World& world) : world_(&world) {}

  bool has(Entity entity) const { return world_->has<HasBuffer<T>>(entity); }

  /// Null if the entity is not alive or has none.
  const Buffer<T>* find(Entity entity) const { return has(entity) ? &get(entity) : nullptr; }

  /// Throws Misuse where `find` would be null.
  const Buffer<T>& get(Entity entity) const { return buffer_of<T>(*world_, entity); }

 private:
  const World* world_;
};

namespace detail {

// Links change only at a merge or through World&, and both end a stage, so reading them conflicts with
// nothing.
template <>
struct Binding<Hierarchy> : ConstantBinding<Hierarchy> {
  static constexpr bool independent = false;
  static constexpr std::array<Term, 0> terms{};
  explicit Binding(const Call& call) : ConstantBinding(Hierarchy(*call.world)) {}
};

template <class T>
struct Binding<BufferLookup<T>> : ConstantBinding<BufferLookup<T>> {
  static constexpr bool independent = false;
  static constexpr std::array terms{lookup_term<HasBuffer<T>>()};
  explicit Binding(const Call& call) : ConstantBinding<BufferLookup<T>>(BufferLookup<T>(*call.world)) {}
};

}  // namespace detail
}  // namespace muster
