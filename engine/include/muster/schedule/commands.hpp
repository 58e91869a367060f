// Changes to what exists, asked for by a system and made when that system has ended.
#pragma once

#include <tuple>

#include "muster/ecs/buffer.hpp"
#include "muster/ecs/hierarchy.hpp"
#include "muster/schedule/detail/call.hpp"

namespace muster {

namespace detail {

/// A recorded change. `size` bytes of values follow it in the buffer.
struct Change {
  enum class Kind : std::uint32_t { destroy, instantiate, other };
  using Apply = void (*)(World&, Entity, const std::byte* values);

  Kind kind;
  std::uint32_t size;
  Entity entity;
  Apply apply;
};
static_assert(sizeof(Change) == 16 + sizeof(Change::Apply), "Commands writes its fields end to end.");

/// Makes the recorded changes of all the parts, with the same result as making them one by one, in order.
/// `doomed` is working space.
void apply_changes(World& world, std::span<const std::span<const std::byte>> parts, Executor& executor,
                   std::vector<Entity>& doomed);

}  // namespace detail

/// A system parameter. The changes are made in the order of the entities that asked for them, whatever thread
/// each ran on, and the next system sees them. New entities get their handles then. A change to an entity
/// that is no longer alive does nothing.
class Commands {
 public:
  explicit Commands(detail::ByteBuffer& buffer) : buffer_(&buffer) {}

  template <Component... T>
  void create(const T&... components) const {
    record(Kind::other, {}, create_from<T...>, components...);
  }

  /// `changed` replace components that the prefab has, and enable them.
  template <Component... T>
  void instantiate(Entity prefab, const T&... changed) const {
    record(Kind::instantiate, prefab, replace_from<T...>, changed...);
  }

  void destroy(Entity entity) const { record(Kind::destroy, entity, nullptr); }

  /// As `create` and `instantiate`, but the new entity is the last child of `parent`. Nothing is made if that
  /// is no longer alive.
  template <Component... T>
  void create_child(Entity parent, const T&... components) const {
    const auto apply = [](World& world, Entity target, const std::byte* values) {
      if (world.alive(target)) muster::set_parent(world, created_from<T...>(world, values), target);
    };
    record(Kind::other, parent, apply, components...);
  }

  template <Component... T>
  void instantiate_child(Entity parent, Entity prefab, const T&... changed) const {
    const auto apply = [](World& world, Entity target, const std::byte* values) {
      const auto original = detail::take<Entity>(values);
      if (!world.alive(target) || !world.alive(original)) return;
      const Entity child = world.instantiate(original);
      replace_from<T...>(world, child, values);
      muster::set_parent(world, child, target);
    };
    record(Kind::other, parent, apply, prefab, changed...);
  }

  /// Makes one entity the child of another, as muster::set_parent does. A cycle throws Misuse when the change
  /// is made.
  void set_parent(Entity child, Entity parent) const {
    const auto apply = [](World& world, Entity target, const std::byte* values) {
      muster::set_parent(world, target, detail::take<Entity>(values));
    };
    record(Kind::other, child, apply, parent);
  }

  /// Adds an element to the end of the entity's Buffer<T>, which it gets if it has none.
  template <class T>
  void append(Entity entity, const T& element) const {
    const auto apply = [](World& world, Entity target, const std::byte* values) {
      if (world.alive(target)) add_buffer<T>(world, target).push_back(detail::take<T>(values));
    };
    record(Kind::other, entity, apply, element);
  }

  /// Adds the component or replaces its value, and enables it.
  template <Component T>
  void set(Entity entity, const T& component) const {
    const auto apply = [](World& world, Entity target, const std::byte* values) {
      world.set(target, detail::take<T>(values));
    };
    record(Kind::other, entity, apply, component);
  }

  template <Component T>
  void remove(Entity entity) const {
    record(Kind::other, entity,
           [](World& world, Entity target, const std::byte*) { world.remove<T>(target); });
  }

  template <Switchable T>
  void enable(Entity entity) const {
    record(Kind::other, entity,
           [](World& world, Entity target, const std::byte*) { world.enable<T>(target); });
  }

  template <Switchable T>
  void disable(Entity entity) const {
    record(Kind::other, entity,
           [](World& world, Entity target, const std::byte*) { world.disable<T>(target); });
  }

  /// These work as the calls of the same names in World. They change the entities that fit when their turn
  /// comes, after the earlier changes.
  template <class... Filter>
  void destroy_all() const {
    record(Kind::other, {}, [](World& world, Entity, const std::byte*) { world.destroy_all<Filter...>(); });
  }

  template <class... Filter, Component T>
  void set_all(const T& component) const {
    const auto apply = [](World& world, Entity, const std::byte* values) {
      world.set_all<Filter...>(detail::take<T>(values));
    };
    record(Kind::other, {}, apply, component);
  }

  template <Component T, class... Filter>
  void remove_all() const {
    record(Kind::other, {}, [](World& world, Entity, const std::byte*) { world.remove_all<T, Filter...>(); });
  }

  template <Switchable T, class... Filter>
  void enable_all() const {
    record(Kind::other, {}, [](World& world, Entity, const std::byte*) { world.enable_all<T, Filter...>(); });
  }

  template <Switchable T, class... Filter>
  void disable_all() const {
    record(Kind::other, {},
           [](World& world, Entity, const std::byte*) { world.disable_all<T, Filter...>(); });
  }

  template <Singleton T>
  void set_singleton(const T& value) const {
    static_assert(
        std::is_trivially_copyable_v<T>,
        "Commands carry plain bytes. Change this singleton in a system that takes Write<T> or World&.");
    const auto apply = [](World& world, Entity, const std::byte* values) {
      world.set_singleton(detail::take<T>(values));
    };
    record(Kind::other, {}, apply, value);
  }

  template <Singleton T>
  void remove_singleton() const {
    record(Kind::other, {}, [](World& world, Entity, const std::byte*) { world.remove_singleton<T>(); });
  }

 private:
  using Kind = detail::Change::Kind;

  template <class... T>
  void record(Kind kind, Entity entity, detail::Change::Apply apply, const T&... values) const {
    // Field by field, since reading a Change that has only just been put together would stall.
    buffer_->append(kind, std::uint32_t{(sizeof(T) + ... + 0)}, entity.index, entity.generation, apply,
                    values...);
  }

  template <class... T>
  static void create_from(World& world, Entity /*none*/, const std::byte* values) {
    created_from<T...>(world, values);
  }

  template <class... T>
  static Entity created_from(World& world, [[maybe_unused]] const std::byte* values) {
    const std::tuple<T...> taken{detail::take<T>(values)...};  // braces, so that they are taken in order
    return std::apply([&](const T&... components) { return world.create(components...); }, taken);
  }

  template <class... T>
  static void replace_from(World& world, [[maybe_unused]] Entity entity,
                           [[maybe_unused]] const std::byte* values) {
    (replace(world, entity, detail::take<T>(values)), ...);
  }

  template <class T>
  static void replace(World& world, Entity entity, const T& value) {
    if (!world.storage().find(entity, type_id<T>))
      misuse({"the prefab has no ", type_name<T>, " to replace; add one to the prefab"});
    world.set(entity, value);
  }

  detail::ByteBuffer* buffer_;
};

template <>
struct detail::Binding<Commands> : OutputBinding<Commands, 0> {
  using OutputBinding::OutputBinding;
  static constexpr std::array terms{Term{Use::commands, true, 0, "Commands", sizeof(Change)}};
};

}  // namespace muster
