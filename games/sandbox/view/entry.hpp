// Skirmish as a program offers it.
#pragma once

#include "muster/runner/program.hpp"

#include "sandbox/view/siege/siege_view.hpp"
#include "sandbox/view/skirmish_view.hpp"

namespace sandbox {

// Siege has a view of its own.
inline SceneEntry skirmish_entry() {
  SceneEntry entry = scene_entry<SkirmishScene, SkirmishView>(
      "skirmish", "The battle sandbox, and Siege with --preset siege.");
  entry.make_view = [](const Scene& scene) -> std::unique_ptr<View> {
    const auto& skirmish = static_cast<const SkirmishScene&>(scene);
    if (skirmish.siege().on) return std::make_unique<SiegeView>(skirmish);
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

inline ActionGroup siege_actions() {
  using namespace actions;
  return {"Siege",
          {wall, tower, catapult, pull_down, repair, swordsmen, archers, all_troops, next_wave, pause_siege,
           stand, standard_actions::turn_left, standard_actions::turn_right}};
}

}  // namespace sandbox
