// Skirmish as a program offers it.
#pragma once

#include "muster/runner/program.hpp"

#include "sandbox/view/builder/builder_view.hpp"
#include "sandbox/view/siege/siege_view.hpp"
#include "sandbox/view/skirmish_view.hpp"

namespace sandbox {

// Siege and the battle builder have views of their own.
inline SceneEntry skirmish_entry() {
  SceneEntry entry = scene_entry<SkirmishScene, SkirmishView>(
      "skirmish", "The battle sandbox, with the games --preset siege and --preset builder.");
  entry.file_options = {{"--model",
                         "units.grunt.model",
                         "A glTF model for the grunts.",
                         {".glb", ".gltf"},
                         {"battle.army=1000"}}};
  entry.make_view = [](const Scene& scene) -> std::unique_ptr<View> {
    const auto& skirmish = static_cast<const SkirmishScene&>(scene);
    if (skirmish.siege().on) return std::make_unique<SiegeView>(skirmish);
    if (skirmish.is_builder()) return std::make_unique<BuilderView>(skirmish);
    return std::make_unique<SkirmishView>(skirmish);
  };
  return entry;
}

inline ActionGroup skirmish_actions() {
  using namespace actions;
  return {"Skirmish",
          {add_pill, add_hundred, remove_pill, collisions, hide_keys, take_command, stand,
           standard_actions::turn_left, standard_actions::turn_right}};
}

inline ActionGroup builder_actions() {
  using namespace actions;
  return {"Battle builder",
          {fight, undo_stroke, take_command, charge, stand, standard_actions::turn_left,
           standard_actions::turn_right}};
}

inline ActionGroup siege_actions() {
  using namespace actions;
  return {"Siege",
          {wall, tower, catapult, pull_down, repair, swordsmen, archers, all_troops, next_wave, pause_siege,
           stand, standard_actions::turn_left, standard_actions::turn_right}};
}

}  // namespace sandbox
