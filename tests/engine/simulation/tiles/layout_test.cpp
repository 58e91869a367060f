#include "muster/tiles/layout.hpp"

#include <set>

#include <gtest/gtest.h>

#include "muster/core/random.hpp"

namespace muster::tiles {
namespace {

Layout layout_of(Orientation orientation, bool columns = false, bool even = false) {
  return {.orientation = orientation,
          .tile_width = 32,
          .tile_height = 16,
          .hex_side = 6,
          .stagger_columns = columns,
          .stagger_even = even,
          .rows = 3,
          .origin = {},
          .skew = orientation == Orientation::oblique ? Cell{-5, 2} : Cell{}};
}

TEST(Layout, CellsAndExtentsAreWhereTiledPutsThem) {
  const auto expect = [](const Layout& layout, Vec2 corner, Vec2 size) {
    EXPECT_EQ(layout.box_of({3, 1}).low, corner);
    EXPECT_EQ(layout.extent_of({{0, 0}, {4, 3}}), (Box{{}, size}));
  };
  expect(layout_of(Orientation::orthogonal), {96, 16}, {128, 48});
  expect(layout_of(Orientation::isometric), {64, 32}, {112, 56});
  expect(layout_of(Orientation::staggered), {112, 8}, {144, 32});
  expect(layout_of(Orientation::staggered, true, true), {48, 16}, {80, 56});
  expect(layout_of(Orientation::hexagonal, false, true), {96, 11}, {144, 38});
  expect(layout_of(Orientation::hexagonal, true), {57, 24}, {89, 56});
  EXPECT_EQ(layout_of(Orientation::oblique).box_of({3, 1}).low, (Vec2{86, 22}));
  EXPECT_EQ(layout_of(Orientation::oblique).extent_of({{0, 0}, {4, 3}}), (Box{{-15, 0}, {128, 56}}));
  Layout odd = layout_of(Orientation::hexagonal);
  odd.tile_height = 33;
  odd.hex_side = 17;
  expect(odd, {112, 25}, {144, 83});
}

TEST(Layout, AnAreaFindsEveryCellThatItTouchesOnceAndFewOthers) {
  const CellRange all{{-7, -5}, {9, 8}};
  Random random(1, 0, 0, 0);
  for (int round = 0; round < 400; ++round) {
    const Layout layout = layout_of(static_cast<Orientation>(round % 5), (round & 4) != 0, (round & 8) != 0);
    const Vec2 corner = random.inside(Box{}.grown(200));
    const Box area{corner, corner + random.inside({{}, {90, 90}})};
    std::set<Cell> visited;
    layout.for_each_cell(area, all, [&](Cell cell) {
      EXPECT_TRUE(all.contains(cell) && visited.insert(cell).second);
      EXPECT_FALSE(overlap(layout.box_of(cell), area.grown(layout.skew == Cell{} ? 17 : 40)).empty());
    });
    for (int index = 0; index < all.columns() * all.rows(); ++index) {
      const Cell cell{all.low.x + index % all.columns(), all.low.y + index / all.columns()};
      ASSERT_TRUE(overlap(layout.box_of(cell), area).empty() || visited.contains(cell)) << round;
    }
  }
}

}  // namespace
}  // namespace muster::tiles
