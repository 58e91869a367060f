#include "forest/view/field/field_layout.hpp"

namespace forest {
namespace {

constexpr float largest_cell = 3.2F;  // more than the distance between tracks, to be easy to click
constexpr float widest_grid = 40;
constexpr float plot_gap = 1.5F;

}  // namespace

FieldLayout::FieldLayout(const Setup& setup)
    : grid_(setup.grid), half_width_(forest::road_half_width(grid_)) {
  const Lane lane = setup.lane();
  for (std::uint32_t way = 0; way < lane.ways(); ++way) {
    std::vector<Vec2>& road = roads_.emplace_back();
    for (const Waypoint& point : lane.way(way)) road.push_back(point.at);
  }
  if (!setup.formation) roads_ = {{road().front(), road().back()}};
  if (setup.has_obstacles()) obstacles_ = setup.chosen_map().obstacles;
  play_area_ = {road().front(), road().front()};
  for (const std::vector<Vec2>& road : roads_) {
    for (const Vec2 point : road) play_area_ = enclosing(play_area_, Box{point, point}.grown(half_width_));
  }

  // Seats go to the two sides of the road in turn, then toward the middle, then outward.
  const std::uint32_t slots = setup.team_size > 2 ? 2 : 1;
  const float room = (road().back().y - road().front().y) / 2 / static_cast<float>(slots);
  cell_side_ = min(min(largest_cell, widest_grid / static_cast<float>(grid_.columns)),
                   room * 0.8F / static_cast<float>(grid_.rows));
  for (std::uint32_t player = 0; player < setup.team_size * team_count && !setup.attackable_bases; ++player)
    play_area_ = enclosing(play_area_, grids_.emplace_back(place_grid(player, slots)));
  if (setup.army.units == 0) return;
  army_start_area_ = setup.army.fit({});
  play_area_ = enclosing(play_area_, army_start_area_);
}

Box FieldLayout::place_grid(std::uint32_t player, std::uint32_t slots) const {
  const std::uint32_t team = player % team_count;
  const std::uint32_t seat = player / team_count;
  const std::uint32_t ring = seat / 2 / slots;
  const float side = seat % 2 == 0 ? -1 : 1;
  const Vec2 size = Vec2{static_cast<float>(grid_.columns), static_cast<float>(grid_.rows)} * cell_side_;
  const Vec2 base = team == 0 ? road().front() : road().back();
  const float along = size.y / 2 - 2 + static_cast<float>(seat / 2 % slots) * (size.y + cell_side_ / 2);

  // It moves outward until its edge is clear of the road.
  Vec2 edge{base.x + side * half_width_, base.y + forward_of(team) * along};
  const auto clear = [&](float part) {
    return distance_to_road(edge + Vec2{0, size.y * part}) >= half_width_ + plot_gap / 2;
  };
  for (float step = 0.25F; !clear(-0.5F) || !clear(0) || !clear(0.5F); step *= 1.2F) edge.x += side * step;
  return Box::around(edge + Vec2{side * (size.x / 2 + static_cast<float>(ring) * (size.x + plot_gap)), 0},
                     size);
}

float FieldLayout::distance_to_road(Vec2 point) const {
  float least = std::numeric_limits<float>::max();
  for (const std::vector<Vec2>& road : roads_) least = min(least, distance_to_line(road, point));
  return least;
}

float FieldLayout::distance_to(Obstacle::Kind kind, Vec2 point) const {
  float least = 1e9F;
  for (const Obstacle& obstacle : obstacles_) {
    if (obstacle.kind == kind) least = min(least, distance_to_line(obstacle.line, point) - obstacle.radius);
  }
  return least;
}

// Row 0 is the one nearest the enemy, and columns run toward +x like their tracks.
Box FieldLayout::box_of(PlayerCell place) const {
  const std::int32_t along =
      place.player % team_count == 0 ? grid_.rows - 1 - place.cell.row : place.cell.row;
  const Vec2 low = grids_[place.player].low +
                   Vec2{static_cast<float>(place.cell.column), static_cast<float>(along)} * cell_side_;
  return {low, low + Vec2{cell_side_, cell_side_}};
}

std::optional<PlayerCell> FieldLayout::cell_under(Vec2 point) const {
  for (std::uint32_t player = 0; player < grids_.size(); ++player) {
    if (!grids_[player].contains(point)) continue;
    const Vec2 inside = (point - grids_[player].low) / cell_side_;
    const std::int32_t along = std::min(static_cast<std::int32_t>(inside.y), grid_.rows - 1);
    return PlayerCell{player,
                      {std::min(static_cast<std::int32_t>(inside.x), grid_.columns - 1),
                       player % team_count == 0 ? grid_.rows - 1 - along : along}};
  }
  return {};
}

}  // namespace forest
