// The command that every game has: setting one number of one entity. It is how the inspector edits.
#pragma once

#include "muster/ecs/fields.hpp"
#include "muster/scene/scene.hpp"

namespace muster {

struct EditField {
  static constexpr std::string_view name = "edit_field";
  FieldEdit edit;
};

/// An edit to which the scene's `check_edit` objects is refused.
void add_edit_command(CommandTable& table, const Scene& scene);

}  // namespace muster
