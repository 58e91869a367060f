// Copying and moving entities from one world to another.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

/// Copies entities with their components, buffers and descendants, and returns the copy of each. A handle in
/// them that points to one of these comes to point to its copy. Any other becomes `Entity{}`, unless the two
/// worlds are the same. Throws Misuse if an entity is not alive, or `to` is being iterated.
std::vector<Entity> copy_entities(const World& from, std::span<const Entity> entities, World& to);
Entity copy_entity(const World& from, Entity entity, World& to);

/// The same, and then destroys the originals. The worlds must differ.
std::vector<Entity> move_entities(World& from, std::span<const Entity> entities, World& to);
Entity move_entity(World& from, Entity entity, World& to);

}  // namespace muster
