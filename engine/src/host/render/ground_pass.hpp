// Draws the ground and the sky, wherever nothing nearer has been drawn.
#pragma once

#include "host/render/scene_programs.hpp"

namespace muster::rendering {

class GroundPass {
 public:
  void draw(const Viewpoint& view, ScenePrograms& programs);

 private:
  Object layout_{ObjectKind::vertex_array};
  Object indices_{ObjectKind::buffer};
  PixelSize corners_{0, 0};  // of the grid in `indices_`
};

}  // namespace muster::rendering
