// The state hash. It is defined on names and values, so neither the size of a chunk nor the layout of a
// component can change it.
#include <map>

#include "muster/ecs/world.hpp"

namespace muster {
namespace {

using detail::Archetype;
using detail::ComponentInfo;

void add_fields(Hasher& hasher, const Archetype& archetype, const ComponentInfo& component,
                std::uint32_t offset) {
  hasher.add(component.name);
  for (const ComponentInfo::Field& field : component.fields) {
    hasher.add(field.name);
    archetype.for_each_run(
        offset, field, [&](std::span<std::byte> values) { hasher.add_bytes(values.data(), values.size()); });
  }
}

}  // namespace

std::uint64_t World::hash() const {
  Hasher hasher;
  storage_.entities().hash(hasher);
  for (const Archetype* archetype : storage_.archetypes()) {
    if (archetype->size() == 0) continue;
    hasher.add(archetype->size());
    add_fields(hasher, *archetype, detail::component_info<Entity>(), 0);
    for (const ComponentInfo* component : archetype->signature()) {
      add_fields(hasher, *archetype, *component, archetype->offset_of(component->id));
    }
  }
  for (const auto& [info, value] : singletons_.entries()) {
    if (!info->is_state()) continue;
    hasher.add(info->name);
    info->hash(hasher, value.get());
  }
  return hasher.digest();
}

std::vector<TypeHash> World::hashes_by_type() const {
  std::map<std::string_view, Hasher> hashers;
  Hasher& entities = hashers[type_name<Entity>];
  storage_.entities().hash(entities);
  for (const Archetype* archetype : storage_.archetypes()) {
    if (archetype->size() == 0) continue;
    add_fields(entities, *archetype, detail::component_info<Entity>(), 0);
    for (const ComponentInfo* component : archetype->signature()) {
      entities.add(component->name);
      Hasher& hasher = hashers[component->name];
      hasher.add(archetype->size());
      add_fields(hasher, *archetype, *component, archetype->offset_of(component->id));
    }
  }
  for (const auto& [info, value] : singletons_.entries()) {
    if (info->is_state()) info->hash(hashers[info->name], value.get());
  }

  std::vector<TypeHash> hashes;
  hashes.reserve(hashers.size());
  for (const auto& [name, hasher] : hashers) hashes.push_back({name, hasher.digest()});
  return hashes;
}

}  // namespace muster
