// Happy Forest as a program lists it.
#pragma once

#include "muster/runner/program.hpp"

#include "forest/view/forest_view.hpp"

namespace forest {

inline SceneEntry entry() {
  SceneEntry game = scene_entry<ForestScene, ForestView>("forest", "Happy Forest, the tug of war.");
  game.title = "Happy Forest";
  return game;
}

inline ActionGroup action_group() {
  using namespace actions;
  return {"Happy Forest",
          {next_speed, faster, slower, actions::pause, follow, undo, report, standard_actions::turn_left,
           standard_actions::turn_right}};
}

}  // namespace forest
