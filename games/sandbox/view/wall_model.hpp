// The walls of a NavGrid as one model, which follows their changes.
#pragma once

#include "muster/draw/draw_list.hpp"
#include "muster/navigation/nav_grid.hpp"

namespace sandbox {

class WallModel {
 public:
  // With `of_barriers`, it shows those in place of the walls, as wood.
  explicit WallModel(float height, bool of_barriers = false) : height_(height), of_barriers_(of_barriers) {}

  // Walls of too many pieces for a mesh are only painted on the ground, if that has no picture yet.
  void draw(const muster::NavGrid& grid, muster::DrawList& list);

 private:
  void remake(const muster::NavGrid& grid);

  float height_;
  bool of_barriers_;
  muster::NavGrid shown_;
  std::optional<muster::Model> model_;
  std::optional<muster::Picture> plan_;
};

}  // namespace sandbox
