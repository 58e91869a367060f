// Attachments: singletons that keep something for each entity, such as its buffers or its place in a
// hierarchy. Being singletons, they are hashed and saved. The world tells them what becomes of its entities.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

/// One number of a component, as text.
struct FieldText {
  std::string name;  ///< Dotted, such as "at.x". An array's elements are numbered: "slots.2".
  NumberType type;
  std::string value;
};

/// One component of an entity. A tag has no fields.
struct ComponentText {
  std::string_view name;
  std::vector<FieldText> fields;
};

namespace detail {

/// Which entities were copied in one go, and to which.
struct CopyMap {
  std::span<const std::pair<Entity, Entity>> pairs;  // sorted
  bool same_world;

  /// None if it was not among them.
  Entity copy_of(Entity original) const;

  /// What a handle in a copy becomes. One that points outside would mean another entity in another world.
  Entity translate(Entity handle) const {
    const Entity copy = copy_of(handle);
    return !copy && same_world ? handle : copy;
  }
};

struct Attachment {
  /// The entity has just been destroyed, and its index has not been given out again.
  void (*forget)(World&, Entity);

  /// Called for parents before their children, once all the copies exist.
  void (*copy)(const World& from, Entity original, World& to, Entity copy, const CopyMap&);

  void (*describe)(const World&, Entity, std::vector<ComponentText>&);

  /// Throws Misuse if what was loaded does not fit the world's entities.
  void (*check)(const World&);
};

template <class Visit>
void for_each_attachment(const World& world, Visit visit) {
  for (const SingletonTable::Entry& entry : world.singletons().entries()) {
    if (entry.info->attachment != nullptr) visit(*entry.info->attachment);
  }
}

/// For a world that came from a file. Throws Misuse.
void check_attachments(const World& world);

/// Adds a field for each number in a value, with names that start with `path`.
void describe_value(const Shape& shape, const void* value, const std::string& path,
                    std::vector<FieldText>& fields);

}  // namespace detail
}  // namespace muster
