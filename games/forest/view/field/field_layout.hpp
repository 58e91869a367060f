// Where things lie on the ground: the roads, their obstacles, and any grids beside them. Only the view knows
// this.
#pragma once

#include "forest/sim/setup.hpp"

namespace forest {

struct PlayerCell {
  std::uint32_t player;
  Cell cell;
};

class FieldLayout {
 public:
  explicit FieldLayout(const Setup& setup);

  // The centre line of each way, from team 0's base point to team 1's, and that of the first.
  std::span<const std::vector<Vec2>> roads() const { return roads_; }
  std::span<const Vec2> road() const { return roads_.front(); }
  float road_half_width() const { return half_width_; }
  float distance_to_road(Vec2 point) const;

  // The distance is below 0 inside one, and huge if there is none of that kind.
  std::span<const Obstacle> obstacles() const { return obstacles_; }
  float distance_to(Obstacle::Kind kind, Vec2 point) const;

  // A box for each player's grid. Only the core game has them on the ground: a match has panels.
  std::span<const Box> grids() const { return grids_; }
  Box box_of(PlayerCell place) const;
  std::optional<PlayerCell> cell_under(Vec2 point) const;

  // The road and the grids, and any ground that armies start on.
  Box play_area() const { return play_area_; }

  // Where armies start. It is empty without them.
  Box army_start_area() const { return army_start_area_; }

 private:
  Box place_grid(std::uint32_t player, std::uint32_t slots) const;

  Grid grid_;
  std::vector<std::vector<Vec2>> roads_;
  std::vector<Obstacle> obstacles_;
  float half_width_;
  float cell_side_ = 0;
  std::vector<Box> grids_;
  Box play_area_;
  Box army_start_area_{{1, 1}, {0, 0}};
};

}  // namespace forest
