// A map: one or two ways from base to base, and what stands in them.
#pragma once

#include "muster/navigation/nav_grid.hpp"

#include "forest/sim/combat/lane.hpp"
#include "forest/sim/state.hpp"

namespace forest {

/// All ground within `radius` of a line. Walkers go round it, and shots and flyers pass over.
struct Obstacle {
  enum class Kind { rocks, water };

  Kind kind = Kind::rocks;
  std::vector<Vec2> line;
  float radius = 2;
};

struct Map {
  std::string id;
  std::string name;
  std::string about;
  std::vector<Vec2> waypoints;
  std::vector<Vec2> second_way;
  std::vector<Obstacle> obstacles;
};

inline const std::string& id_of(const Map& map) { return map.id; }
void describe(Form& form, Obstacle& obstacle);
void describe(Form& form, Map& map);

Lane lane_of(const Map& map, Box field, const Grid& grid);

/// How far a way's ground reaches to each side of its centre line, and how far the trees then stand back.
float road_half_width(const Grid& grid);
inline constexpr float verge_width = 4;

/// How far behind its base a large wave forms up.
inline constexpr float muster_depth = 24;

/// The ways with their verges, less the obstacles. A map without obstacles needs none.
NavGrid walkable_ground(const Map& map, const Lane& lane, const Grid& grid);

}  // namespace forest
