// The parameters by which a system reads time, chance, singletons, and other entities' components, relatives
// and buffers.
#pragma once

#include "muster/core/random.hpp"
#include "muster/core/time.hpp"
#include "muster/ecs/buffer.hpp"
#include "muster/ecs/hierarchy.hpp"
#include "muster/schedule/detail/call.hpp"

namespace muster {

/// The seconds that one run of the system stands for: a tick, or as many as `Schedule::every` gave it. In the
/// function of an `each`, always a tick.
struct Dt {
  float seconds = tick_seconds;
  constexpr operator float() const { return seconds; }
};

/// The number of the tick that is running. The first is 0.
struct Tick {
  std::uint64_t number;
  constexpr operator std::uint64_t() const { return number; }
};

/// Access to a singleton, for the length of the call. Spelled Read<T> or Write<T>.
template <class T>
class SingletonRef {
 public:
  explicit SingletonRef(T& singleton) : singleton_(&singleton) {}
  T& operator*() const { return *singleton_; }
  T* operator->() const { return singleton_; }

 private:
  T* singleton_;
};

/// A system parameter that reads a singleton, through `->`.
template <Singleton T>
using Read = SingletonRef<const T>;

/// Only for a system that runs once a tick.
template <Singleton T>
using Write = SingletonRef<T>;

namespace detail {
template <class Parameter>
struct HeldValues;
}

/// Reads a component of any entity, by its handle.
template <Component T>
class Lookup {
 public:
  explicit Lookup(const World& world) : world_(&world) {}

  bool has(Entity entity) const { return is_held(entity) ? held_.found : world_->has<T>(entity); }

  /// Empty if the entity is not alive or lacks the component.
  std::optional<T> find(Entity entity) const {
    if (!is_held(entity)) return world_->find<T>(entity);
    if (!held_.found) return std::nullopt;
    return detail::load<T>(held_.copies, row_);
  }

  /// Throws Misuse where `find` would be empty.
  const T get(Entity entity) const {
    return is_held(entity) && held_.found ? detail::load<T>(held_.copies, row_) : world_->get<T>(entity);
  }

 private:
  friend detail::Binding<Lookup>;
  friend detail::HeldValues<Lookup>;

  /// The entity that the system's own row holds a handle to, if its value has been copied already.
  struct Held {
    bool copied = false;
    bool found = false;
    Entity entity = {};
    detail::ColumnSet copies = {};
  };

  bool is_held(Entity entity) const { return held_.copied && entity == held_.entity; }

  const World* world_;
  std::size_t row_ = 0;
  Held held_;
};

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

/// Lets a system that runs once a tick spread its own work over the simulation's threads.
struct Workers {
  Executor& executor;
  Simd simd;
};

namespace detail {

/// For a parameter that has the same value for every row.
template <class Parameter>
struct ConstantBinding : BasicBinding {
  explicit ConstantBinding(Parameter constant) : value(constant) {}
  Parameter load(std::size_t /*row*/) const { return value; }

  Parameter value;
};

template <>
struct Binding<Dt> : ConstantBinding<Dt> {
  static constexpr std::array<Term, 0> terms{};
  explicit Binding(const Rows& rows)
      : ConstantBinding({1 / static_cast<float>(rows.archetype->tick_rate())}) {}
  explicit Binding(const Call& call) : ConstantBinding({call.seconds}) {}
};

template <>
struct Binding<Tick> : ConstantBinding<Tick> {
  static constexpr std::array<Term, 0> terms{};
  explicit Binding(const Call& call) : ConstantBinding({call.clock.tick}) {}
};

template <class T>
struct Binding<Lookup<T>> : ConstantBinding<Lookup<T>> {
  static constexpr std::array terms{lookup_term<T>()};
  explicit Binding(const Call& call) : ConstantBinding<Lookup<T>>(Lookup<T>(*call.world)) {}

  Lookup<T> load(std::size_t row) const {
    Lookup<T> lookup = this->value;
    lookup.row_ = row;
    return lookup;
  }
};

template <>
struct Binding<Workers> : ConstantBinding<Workers> {
  static constexpr std::array terms{Term{Use::workers}};
  explicit Binding(const Call& call) : ConstantBinding({*call.executor, call.simd}) {}
};

template <>
struct Binding<World&> : ConstantBinding<World*> {
  static constexpr std::array terms{Term{Use::world, true}};
  explicit Binding(const Call& call) : ConstantBinding(call.world) {}
  static World& pass(World* world) { return *world; }
};

template <>
struct Binding<Random> : BasicBinding {
  static constexpr std::array<Term, 0> terms{};

  explicit Binding(const Call& call)
      : clock(call.clock),
        stream(call.stream),
        handles(call.chunk != nullptr ? call.handles() : ColumnSet{}) {}
  Random load(std::size_t row) const {
    const Entity entity = handles.first != nullptr ? detail::load<Entity>(handles, row) : Entity{};
    return {clock.seed, clock.tick, std::uint64_t{entity.generation} << 32U | entity.index, stream};
  }

  Clock clock;
  std::uint64_t stream;
  ColumnSet handles;
};

template <class T>
struct Binding<SingletonRef<T>> : ConstantBinding<SingletonRef<T>> {
  using Value = std::remove_const_t<T>;
  static constexpr std::array terms{term<T>(Use::singleton, !std::is_const_v<T>)};

  explicit Binding(const Call& call)
      : ConstantBinding<SingletonRef<T>>(SingletonRef<T>(call.world->singleton<Value>())) {}

  static void prepare(World& world) {
    if constexpr (role_of<T> == Role::derived && !std::is_const_v<T>) world.ensure_singleton<T>();
  }
};

// A small singleton is read from a copy. The compiler can then keep it in registers and load it in a branch
// not taken, both of which vectorising needs.
template <class T>
requires(std::is_trivially_copyable_v<T> && sizeof(T) <= 2 * cache_line) struct Binding<SingletonRef<const T>>
    : ConstantBinding<T> {
  static constexpr std::array terms{term<T>(Use::singleton)};

  explicit Binding(const Call& call) : ConstantBinding<T>(call.world->singleton<T>()) {}
  static SingletonRef<const T> pass(const T& local) { return SingletonRef<const T>(local); }
};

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
