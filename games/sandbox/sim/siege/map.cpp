// The built-in map: a broken ring of crags around the clearing, and boulders beyond it.
#include "muster/core/elementary.hpp"
#include "muster/navigation/pathfinder.hpp"

#include "sandbox/sim/siege/siege.hpp"

namespace sandbox {
namespace {

/// Rock is laid in squares of this many cells, so every gap is wide enough for a brute.
constexpr std::int32_t rock_side = 4;

void add_rock(NavGrid& grid, Vec2 centre, float radius) {
  const GridCell middle = grid.cell_at(centre);
  GridBox::of({middle.x / rock_side, middle.y / rock_side})
      .grown(static_cast<std::int32_t>(radius) / rock_side + 1)
      .each([&](GridCell square) {
        const GridBox cells{{square.x * rock_side, square.y * rock_side},
                            {(square.x + 1) * rock_side, (square.y + 1) * rock_side}};
        if (distance_squared(grid.box_of(cells).centre(), centre) <= radius * radius)
          grid.fill(cells, NavCell::wall);
      });
}

}  // namespace

NavGrid siege_map() {
  NavGrid grid = NavGrid::open(siege_map_side, siege_map_side);
  Random random(1, 0, 0, 0);
  const auto around = [](float angle, float distance) {
    return keep_point + Vec2{muster::cos(angle), muster::sin(angle)} * distance;
  };

  constexpr int ridges = 7;
  constexpr int crags_a_ridge = 9;
  for (int ridge = 0; ridge < ridges; ++ridge) {
    const float distance = random.between(88, 104);
    for (int crag = 0; crag < crags_a_ridge; ++crag) {
      const float angle =
          (static_cast<float>(ridge) + 0.42F * static_cast<float>(crag) / crags_a_ridge) * 2 * pi / ridges;
      const float shift = random.between(-4, 4);
      add_rock(grid, around(angle + 0.2F, distance + shift), random.between(4, 8));
    }
  }
  for (int boulder = 0; boulder < 70; ++boulder) {
    const Vec2 at = random.inside(grid.area().grown(-34));
    const float radius = random.between(3, 11);
    if (length(at - keep_point) > 125) add_rock(grid, at, radius);
  }
  // Some that the defenders can build against.
  for (const Vec2 offset : {Vec2{-42, -34}, {-38, -40}, {44, -20}, {45, -13}, {-10, 46}, {-3, 47}})
    add_rock(grid, keep_point + offset, 5.5F);

  Pathfinder ground(grid);
  grid.bounds().each([&](GridCell cell) {
    const bool starts_square = cell.x % rock_side == 0 && cell.y % rock_side == 0;
    if (starts_square && !ground.reachable(grid.centre_of(cell), keep_point))
      grid.fill({cell, {cell.x + rock_side, cell.y + rock_side}}, NavCell::wall);
  });
  return grid;
}

}  // namespace sandbox
