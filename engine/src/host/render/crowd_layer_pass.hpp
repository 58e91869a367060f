// Lays the impostors and dots over a scene on a GPU, where reading the scene back to paint on it would stall.
#pragma once

#include "host/raster/canvas.hpp"
#include "host/render/scene_programs.hpp"

namespace muster::rendering {

class CrowdLayerPass {
 public:
  // `layer` is from CrowdPainter::paint_layer. It draws into the target that is bound.
  void draw(const Canvas& layer, ScenePrograms& programs);

 private:
  struct Slot {
    Object texture{ObjectKind::texture};
    PixelSize size{0, 0};
  };

  std::array<Slot, 3> slots_;  // in turn, so that none is written while an earlier frame reads it
  std::size_t turn_ = 0;
};

}  // namespace muster::rendering
