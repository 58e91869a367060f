#include "forest/sim/map.hpp"

#include "battle/sim/roster.hpp"

namespace forest {
namespace {

constexpr std::size_t most_bends = 64;

/// It leaves each base along z, `offset` to one side, so that a wave has formed up before its first bend.
std::vector<Waypoint> way_through(std::span<const Vec2> bends, Box field, float offset) {
  const auto [first, last] = base_points_in(field);
  const float approach = min(8, (last.y - first.y) / 4);
  std::vector<Vec2> places{first, first + Vec2{offset, approach}};
  places.insert(places.end(), bends.begin(), bends.end());
  places.insert(places.end(), {last + Vec2{offset, -approach}, last});
  const auto repeats =
      std::ranges::unique(places, [](Vec2 a, Vec2 b) { return distance_squared(a, b) < 0.01F; });
  places.erase(repeats.begin(), repeats.end());

  std::vector<Waypoint> way;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Vec2 in = index > 0 ? normalised(places[index] - places[index - 1]) : Vec2{0, 1};
    const Vec2 out = index + 1 < places.size() ? normalised(places[index + 1] - places[index]) : in;
    way.push_back({places[index], length_squared(in + out) > 0.01F ? normalised(in + out) : in});
  }
  return way;
}

/// Sets the cells within `radius` of a line.
void paint_line(NavGrid& ground, std::span<const Vec2> line, float radius, NavCell with) {
  for (std::size_t index = 0; index < line.size(); ++index) {
    const std::array stretch{line[index], line[std::min(index + 1, line.size() - 1)]};
    const Box box = Box{min(stretch[0], stretch[1]), max(stretch[0], stretch[1])}.grown(radius);
    const GridBox cells = GridBox{ground.cell_at(box.low), ground.cell_at(box.high)}.grown(1);
    overlap(cells, ground.bounds()).each([&](GridCell cell) {
      if (distance_to_line(stretch, ground.centre_of(cell)) <= radius) ground.fill(GridBox::of(cell), with);
    });
  }
}

}  // namespace

void describe(Form& form, Obstacle& obstacle) {
  form.field("kind", obstacle.kind, Choice{{"rocks", "water"}}, "How it looks.");
  form.required("line", obstacle.line, ListOf{Pair{coordinate}, 1, 16},
                "One point [x, z], or a chain of them.");
  form.field("radius", obstacle.radius, Number{0.5, 100}, "How far it reaches from those.");
}

void describe(Form& form, Map& map) {
  form.required("id", map.id, Text{}, "The name that `match.map` uses.");
  form.field("name", map.name, OptionalText{}, "What players see. Without it, the id.");
  form.field("about", map.about, OptionalText{{200}}, "A line for the screen before a match.");
  form.field("waypoints", map.waypoints, ListOf{Pair{coordinate}, 0, most_bends},
             "The lane's bends as [x, z], from team 0's base to team 1's.");
  form.field("second_way", map.second_way, ListOf{Pair{coordinate}, 0, most_bends},
             "The bends of another way, for the grid's columns toward +x.");
  form.field("obstacles", map.obstacles, ListOf{Described<Obstacle>{}, 0, 32},
             "What walkers must go round. With any, they cannot leave the road's verge either.");
}

Lane lane_of(const Map& map, Box field, const Grid& grid) {
  if (map.second_way.empty()) return {way_through(map.waypoints, field, 0), {}};
  return {way_through(map.waypoints, field, -grid.width() / 4),
          way_through(map.second_way, field, grid.width() / 4)};
}

float road_half_width(const Grid& grid) { return grid.width() / 2 + 1.5F; }

NavGrid walkable_ground(const Map& map, const Lane& lane, const Grid& grid) {
  constexpr float most_cells_across = 256;
  const float reach = road_half_width(grid) + verge_width;
  std::vector<std::vector<Vec2>> ways;
  Box area{lane.points.front().at, lane.points.front().at};
  for (std::uint32_t number = 0; number < lane.ways(); ++number) {
    const std::vector<Waypoint>& points = lane.way(number);
    std::vector<Vec2>& way = ways.emplace_back(1, points.front().at - Vec2{0, muster_depth});
    for (const Waypoint& point : points) way.push_back(point.at);
    way.push_back(points.back().at + Vec2{0, muster_depth});
    for (const Vec2 at : way) area = enclosing(area, Box{at, at}.grown(reach));
  }
  // An even number of cells around the middle, so that a map that is fair stays so.
  const float cell_size = max(1, max(area.size().x, area.size().y) / most_cells_across);
  const auto cells = [&](float length) {
    return 2 * static_cast<std::int32_t>(std::ceil(length / cell_size / 2));
  };
  NavGrid ground = NavGrid::open(cells(area.size().x), cells(area.size().y));
  ground.cell_size = cell_size;
  ground.origin = area.centre() - ground.area().size() / 2;
  ground.fill(ground.bounds(), NavCell::wall);
  for (const std::vector<Vec2>& way : ways) paint_line(ground, way, reach, open_ground());
  for (const Obstacle& obstacle : map.obstacles)
    paint_line(ground, obstacle.line, obstacle.radius, NavCell::wall);
  return ground;
}

}  // namespace forest
