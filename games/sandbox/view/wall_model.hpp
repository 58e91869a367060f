// The walls of a NavGrid as one model, which follows their changes.
#pragma once

#include "muster/draw/draw_list.hpp"
#include "muster/navigation/nav_grid.hpp"

namespace sandbox {

class WallModel {
 public:
  explicit WallModel(float height) : height_(height) {}

  // Walls of too many pieces for a mesh are only painted on the ground, if that has no picture yet.
  void draw(const muster::NavGrid& grid, muster::DrawList& list);

 private:
  void remake(const muster::NavGrid& grid);

  float height_;
  muster::NavGrid shown_;
  std::optional<muster::Model> model_;
  std::optional<muster::Picture> plan_;
};

}  // namespace sandbox
