// The commands that every game has: setting one number of an entity or of a singleton. The inspector edits by
// them.
#pragma once

#include "muster/scene/scene.hpp"

#include "simulation/ecs/fields.hpp"

namespace muster {

// Sets one number of one entity, unless Scene::check_edit refuses the result.
struct EditField {
  static constexpr std::string_view name = "edit_field";
  FieldEdit edit;
};

// Sets one number of one singleton, unless Scene::check or a setting's rule refuses the result. Names match
// in any letter case.
struct EditSingleton {
  static constexpr std::string_view name = "edit_singleton";
  std::string singleton;
  std::string field;  // Dotted, with an index for an element of a list: "players.0.gold".
  std::string value;
};

// Whether a command of this name is one of the two above.
constexpr bool is_edit(std::string_view command) {
  return command == EditField::name || command == EditSingleton::name;
}

// A check also refuses by throwing: for a component that is missing, say, or a setting that breaks its rule.
Refusal verdict_of(FunctionRef<Refusal()> check);

// Adds both commands. The scene must outlive the table.
void add_edit_commands(CommandTable& table, const Scene& scene);

}  // namespace muster
