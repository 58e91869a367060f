// Culls what `DrawList::add_pieces` added, and batches it by model for the mesh pass.
#pragma once

#include <span>
#include <vector>

#include <glm/vec4.hpp>

#include "host/raster/crowd_sorter.hpp"

namespace muster::rendering {

// A prop or a piece, as shaders/mesh.glsl reads it.
struct Placement {
  MeshInstance instance;
  glm::vec4 tumble{0, 0, 0, 1};  // a unit quaternion, with w last
  glm::vec4 scale_and_lift{1, 1, 1, 0};
};

class PieceSorter {
 public:
  // The results refer to `groups`, and hold until the next call.
  void sort(std::span<const Pieces> groups, const Viewpoint& view);

  // One for each model that has a piece, or the shadow of one, in view.
  std::span<const MeshBatch> batches() const { return batches_; }
  std::span<const Placement> placements() const { return placements_; }

 private:
  void gather(const Pieces& group, const Viewpoint& view);

  std::vector<const Model*> models_;
  std::vector<MeshBatch> batches_;
  std::vector<Placement> placements_;
};

}  // namespace muster::rendering
