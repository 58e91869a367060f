// The parameters by which a system reads time, chance, singletons and other entities.
#pragma once

#include "muster/core/random.hpp"
#include "muster/core/time.hpp"
#include "muster/schedule/call.hpp"

namespace muster {

/// The seconds that one tick stands for.
struct Dt {
  constexpr operator float() const { return tick_seconds; }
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

template <Singleton T>
using Read = SingletonRef<const T>;

/// Only for a system that runs once a tick.
template <Singleton T>
using Write = SingletonRef<T>;

/// Reads a component of any entity, by its handle.
template <Component T>
class Lookup {
 public:
  explicit Lookup(const World& world) : world_(&world) {}

  bool has(Entity entity) const { return world_->has<T>(entity); }

  /// Empty if the entity is not alive or lacks the component.
  std::optional<T> find(Entity entity) const { return world_->find<T>(entity); }

  /// Throws Misuse where `find` would be empty.
  const T get(Entity entity) const { return world_->get<T>(entity); }

 private:
  const World* world_;
};

/// Lets a system that runs once a tick spread its own work over the simulation's threads.
struct Workers {
  Executor& executor;
  Simd simd;
};

namespace detail {

template <>
struct Binding<Dt> : EmptyBinding<Dt> {
  using EmptyBinding::EmptyBinding;
  static constexpr std::array<Term, 0> terms{};
};

/// For a parameter that has the same value for every row.
template <class Parameter>
struct ConstantBinding : BasicBinding {
  explicit ConstantBinding(Parameter constant) : value(constant) {}
  Parameter load(std::size_t /*row*/) const { return value; }

  Parameter value;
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

  explicit Binding(const Call& call) : clock(call.clock), stream(call.stream), chunk(call.chunk) {}
  Random load(std::size_t row) const {
    const Entity entity = chunk != nullptr ? detail::load<Entity>(chunk, row) : Entity{};
    return {clock.seed, clock.tick, std::uint64_t{entity.generation} << 32U | entity.index, stream};
  }

  Clock clock;
  std::uint64_t stream;
  const std::byte* chunk;
};

template <class T>
struct Binding<SingletonRef<T>> : ConstantBinding<SingletonRef<T>> {
  using Value = std::remove_const_t<T>;
  static constexpr std::array terms{term<T>(Use::singleton, !std::is_const_v<T>)};

  explicit Binding(const Call& call)
      : ConstantBinding<SingletonRef<T>>(SingletonRef<T>(call.world->singleton<Value>())) {}

  static void prepare(World& world) {
    if constexpr (role_of<T> == Role::derived && !std::is_const_v<T>) {
      if (world.find_singleton<T>() == nullptr) world.set_singleton(T{});
    }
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

}  // namespace detail
}  // namespace muster
