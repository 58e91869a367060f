#include "explore/sim/route.hpp"

#include "muster/navigation/pathfinder.hpp"

#include "explore/sim/quest.hpp"

namespace explore {
namespace {

/// The middle of each cell is a position for the player's corner, half a tile from the next, and the cell is
/// open if the player fits there. That holds for any projection, and any size of player.
NavGrid standing_room(const World& world, Box player, Vec2 goal) {
  constexpr float most_steps = 128;
  const tiles::Map& map = map_of(world);
  const float side = player.size().x;
  const float step = max(min(map.layout.cell_size().x, map.layout.cell_size().y) / 2, max(side / 4, 1));
  const Box room = room_for(map, side);
  const Box area = overlap(Box{player.low, player.low}.grown(most_steps * step), room);
  const auto steps_in = [step](float length) {
    return static_cast<std::int32_t>(clamp(length / step, 0, 2 * most_steps + 1));
  };
  const Vec2 first{std::floor(area.low.x / step) * step, std::floor(area.low.y / step) * step};
  NavGrid grid = NavGrid::open(steps_in(area.high.x - first.x) + 1, steps_in(area.high.y - first.y) + 1);
  grid.cell_size = step;
  grid.origin = first - Vec2{step, step} / 2;
  grid.bounds().each([&](GridCell cell) {
    if (!is_free(map, {grid.centre_of(cell), side})) grid.fill(GridBox::of(cell), NavCell::wall);
  });

  world.each([&](Fixture fixture, Source source) {
    const tiles::Object& object = map.objects[source.object];
    const Role role = role_of(object);
    const Box barred{fixture.box.low - player.size(), fixture.box.high};
    const GridBox cells =
        overlap(GridBox{grid.cell_at(barred.low), grid.cell_at(barred.high)}.grown(1), grid.bounds());
    if (cells.empty() || (role == Role::door && still_missing(world, object, "needs").empty())) return;
    const bool is_meant = fixture.box.grown(step).contains(goal);
    cells.each([&](GridCell cell) {
      if (!barred.grown(-step / 16).contains(grid.centre_of(cell)) || !is_open(grid.at(cell))) return;
      grid.fill(GridBox::of(cell), role != Role::way ? NavCell::wall : open_ground(is_meant ? 1 : 30));
    });
  });
  return grid;
}

}  // namespace

std::vector<Vec2> route_to(const World& world, Vec2 goal) {
  const Box player = player_square(world);
  const NavGrid grid = standing_room(world, player, goal);
  const float radius = grid.cell_size * 0.49F;
  Pathfinder paths(grid);
  const auto snapped = [&](Vec2 at) {
    return grid.centre_of(grid.cell_at(clamp(at, grid.area().grown(-radius))));
  };
  const std::optional<Vec2> start = paths.nearest_free(snapped(player.low), radius);
  if (!start) return {};
  std::vector<Vec2> route = paths.path(*start, snapped(goal - player.size() / 2), radius);
  std::ranges::reverse(route);
  if (route.size() > 1) route.pop_back();
  return route;
}

}  // namespace explore
