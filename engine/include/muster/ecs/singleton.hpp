// Values of which a world has at most one.
#pragma once

#include <memory>
#include <vector>

#include "muster/core/detail/shape.hpp"
#include "muster/core/time.hpp"
#include "muster/ecs/detail/type_registry.hpp"

/// Declares a singleton: state, and so hashed and saved. Its fields may also be strings, vectors and Assets.
#define MUSTER_SINGLETON(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, singleton, check_singleton, __VA_ARGS__)

/// Declares a singleton of any type that is not state, but follows from it: an index, or a cache. It is made
/// when a system first writes it, is never hashed or saved, and is gone after a restore or a load.
#define MUSTER_DERIVED(Type) MUSTER_DETAIL_DESCRIBE(Type, derived, check_field_list, )

namespace muster {

/// A type that is declared with MUSTER_SINGLETON, MUSTER_SETTINGS or MUSTER_DERIVED.
template <class T>
concept Singleton = detail::role_of<T>
== detail::Role::singleton || detail::role_of<T> == detail::Role::derived;

namespace detail {

template <class T>
constexpr bool check_singleton() {
  static_assert(std::is_aggregate_v<T>, "A singleton must be a plain struct, without constructors.");
  static_assert(!has_unlisted_field<T>(),
                "A field of this singleton is not listed. List every field in the macro.");
  return check_field_list<T>();
}

struct Attachment;

/// Specialised for a singleton that keeps something for each entity.
template <class T>
inline constexpr const Attachment* attachment_of = nullptr;

struct SingletonInfo {
  TypeId id;
  std::string_view name;
  void (*destroy)(void*);

  // These are null for derived data.
  void* (*make)() = nullptr;
  void (*assign)(void* to, const void* from) = nullptr;
  void (*hash)(Hasher&, const void*) = nullptr;
  Shape::Get shape = nullptr;

  const Attachment* attachment = nullptr;

  bool is_state() const { return make != nullptr; }
};

template <class T>
inline constexpr SingletonInfo singleton_info = [] {
  SingletonInfo info{type_id<T>, type_name<T>, [](void* value) { delete static_cast<T*>(value); }};
  if constexpr (role_of<T> != Role::derived) {
    info.make = []() -> void* { return new T{}; };
    info.assign = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
    info.hash = [](Hasher& hasher, const void* value) { hasher.add(*static_cast<const T*>(value)); };
    info.shape = shape_of<T>;
    info.attachment = attachment_of<T>;
  }
  return info;
}();

template <class T>
inline const KnownType known_singleton({type_id<T>, type_name<T>, qualified_name<T>(), saved_namespace<T>(),
                                        nullptr, &singleton_info<T>});

class SingletonTable {
 public:
  using Value = std::unique_ptr<void, void (*)(void*)>;

  struct Entry {
    const SingletonInfo* info;
    Value value;
  };

  void* find(TypeId type) const {
    for (const Entry& entry : entries_) {
      if (entry.info->id == type) return entry.value.get();
    }
    return nullptr;
  }

  /// There must be none of the type yet.
  void* insert(const SingletonInfo& info, Value value);
  void erase(TypeId type);
  void drop_derived();

  /// Takes on the state of `other`. Derived data goes, and what both have keeps its address.
  void assign_state(const SingletonTable& other);

  const std::vector<Entry>& entries() const { return entries_; }

  bool has_attachments() const { return has_attachments_; }

 private:
  void note_attachments();

  std::vector<Entry> entries_;  // sorted by name
  bool has_attachments_ = false;
};

}  // namespace detail

/// The singleton that every simulation has. `tick` counts the ticks that have ended.
struct Clock {
  std::uint64_t seed = 1;
  std::uint64_t tick = 0;
};
MUSTER_SINGLETON(Clock, seed, tick);

/// A world has it only if its rate is not the usual one. Read it through `World::tick_rate`.
struct TickRate {
  std::int32_t per_second = ticks_per_second;
};
MUSTER_SINGLETON(TickRate, per_second);

}  // namespace muster
