// The tile world as a program lists it.
#pragma once

#include "muster/runner/program.hpp"

#include "explore/view/actions.hpp"
#include "explore/view/view.hpp"

namespace explore {

inline SceneEntry entry() {
  SceneEntry scene =
      scene_entry<ExploreScene, ExploreView>("explore", "An adventure in a wood, or on any Tiled map.");
  scene.size = {800, 600};
  scene.file_options = {{"--map",
                         "map.file",
                         "a Tiled map to walk, which reloads when it is saved.",
                         {".tmx", ".tmj", ".json"}}};
  return scene;
}

inline ActionGroup action_group() {
  return {"Explore",
          {actions::talk, actions::journal, actions::zoom_in, actions::zoom_out, actions::minimap,
           actions::hide_keys}};
}

}  // namespace explore
