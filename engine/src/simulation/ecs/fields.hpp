// An entity's values by name and as text, for tools that know nothing of its components' types.
#pragma once

#include "muster/ecs/detail/attachment.hpp"

namespace muster {

/// The components of an entity, sorted by name. Empty if the entity is not alive.
std::vector<ComponentText> components_of(const World& world, Entity entity);

/// A new value for one number of one entity.
struct FieldEdit {
  Entity entity;
  std::string component;  ///< This and the field in any letter case.
  std::string field;
  std::string value;
};

/// Stores the value, and then takes it back if `problem` returns one. Returns why the edit was refused, if
/// it was.
std::optional<std::string> edit_field(World& world, const FieldEdit& edit,
                                      FunctionRef<std::optional<std::string>()> problem);

}  // namespace muster
