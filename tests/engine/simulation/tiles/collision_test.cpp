#include <gtest/gtest.h>

#include "muster/core/random.hpp"
#include "muster/tiles/map.hpp"

#include "support/maps.hpp"

namespace muster::tiles {
namespace {

using namespace support;

TEST(TileCollision, ASquareStopsAtAWallAndSlidesAlongItAtAnySpeed) {
  const Map map = map_from(maze({"...#..", "...#..", "...#..", "...#.."}));
  EXPECT_EQ(slide(map, {{1, 1}, 8}, {2, 3}), (Vec2{3, 4}));
  EXPECT_EQ(slide(map, {{15, 1}, 8}, {3, 3}), (Vec2{16, 4}));
  EXPECT_EQ(slide(map, {{1, 1}, 8}, {1e6F, 0}), (Vec2{16, 1}));
  EXPECT_EQ(slide(map, {{39, 1}, 5}, {-1e6F, 1e6F}), (Vec2{32, 27}));
}

TEST(TileCollision, APointCannotSlipBetweenTwoCells) {
  EXPECT_NEAR(slide(map_from(maze({".#.", ".#."})), {{1, 8}, 0}, {20, 0}).x, 8, 1e-3);
}

TEST(TileCollision, ASquarePushedAlongAWallTurnsIntoADoorOfItsOwnSize) {
  const Map map = map_from(maze({".#.", ".#.", "...", ".#.", ".#."}));
  Vec2 at{0, 0.7F};
  for (int step = 0; step < 12; ++step) at = slide(map, {at, 8}, {2.83F, 2.83F});
  EXPECT_GT(at.x, 8);
}

TEST(TileCollision, ASquareInsideAWallCanWalkOut) {
  EXPECT_EQ(slide(map_from(maze({"#.#"})), {{2, 0}, 4}, {20, 0}), (Vec2{12, 0}));
}

TEST(TileCollision, ShapesPropertiesAndLayersMakeTilesSolid) {
  const std::string tileset =
      R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.ppm"/>
    <tile id="0"><objectgroup/><properties><property name="solid" value="false"/></properties></tile>
    <tile id="1"><objectgroup><object width="2" height="2"/></objectgroup></tile>
    <tile id="2"><properties><property name="Collides" value="true"/></properties></tile></tileset>)";
  const Map map = map_from(tmx(
      6, 1,
      tileset + csv_layer("1,2,3,1,1,1") +
          csv_layer("1,0,0,0,0,0", R"(name="collision" visible="0" offsetx="24")") +
          R"(<layer><properties><property name="solid" value="true"/></properties><data encoding="csv">0,0,0,0,1,0</data></layer>)"));
  std::string found;
  for (int cell = 0; cell < 6; ++cell)
    found += is_free(map, {{8 * static_cast<float>(cell), 0}, 8}) ? '.' : '#';
  EXPECT_EQ(found, ".####.");
}

TEST(TileCollision, ASquareSlidesAlongTheSlantOfADiamond) {
  const Map map = map_from(maze({"....", "....", "####", "...."}, "", R"(orientation="isometric")"));
  const Vec2 end = slide(map, {{13, 6}, 1}, {0, 10});
  EXPECT_NEAR(end.x, 15, 1e-3);
  EXPECT_NEAR(end.y, 14, 1e-3);
}

TEST(TileCollision, ObjectsOfASolidLayerAreWallsOfTheirOwnShape) {
  const Map map = map_from(tmx(20, 20, R"(<objectgroup name="collision" visible="0">
    <object x="40" y="0" width="30" height="20"/><object x="40" y="20" width="30" height="20"/>
    <object x="0" y="100"><polyline points="0,0 40,40"/></object>
    <object x="100" y="100" width="40" height="40"><ellipse/></object><object x="9" y="9"/>
    <object x="100" y="0" width="9" height="9"><properties><property name="solid" value="false"/></properties></object></objectgroup>)"));
  EXPECT_EQ(slide(map, {{1, 1}, 8}, {1e6F, 0}), (Vec2{32, 1}));
  EXPECT_EQ(slide(map, {{32, 1}, 8}, {5, 25}), (Vec2{32, 26})) << "the seam between two does not catch";
  EXPECT_NEAR(slide(map, {{1, 20}, 0}, {90, 0}).x, 40, 1e-3);
  const Vec2 along = slide(map, {{10, 102}, 8}, {0, 10});
  EXPECT_NEAR(along.x, 15, 1e-3);
  EXPECT_NEAR(along.y, 107, 1e-3);
  EXPECT_FALSE(is_free(map, {{118, 118}, 2}));
  EXPECT_TRUE(is_free(map, {{101, 101}, 2}) && is_free(map, {{8, 8}, 2}) && is_free(map, {{101, 1}, 2}));
  EXPECT_EQ(slide(map, {{50, 5}, 8}, {30, 0}), (Vec2{80, 5})) << "one that it starts in lets it out";
  EXPECT_EQ(nearest_free(map, {{44, 8}, 8}), (Vec2{32, 8}));
}

TEST(TileCollision, AnObjectTakesItsTilesSolidityUnlessItHasAClass) {
  const Map map = map_from(tmx(
      2, 1,
      four_tiles +
          R"(<objectgroup><object gid="2" y="8"/><object gid="2" x="8" y="8" type="chest"/></objectgroup>)"));
  EXPECT_FALSE(is_free(map, {{2, 2}, 1}));
  EXPECT_TRUE(is_free(map, {{10, 2}, 1}));
}

TEST(TileCollision, NoWalkEverEndsInsideASolidCellOfAnyShape) {
  Random random(1, 0, 0, 0);
  for (const std::string shape : {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}) {
    const Map map = map_from(maze(
        {"#..#...#", "........", "..##...#", "#.......", "....#...", ".#....#.", "........", "#..#..##"},
        R"(<objectgroup name="collision"><object x="20" y="26" width="9" height="5" rotation="30"><ellipse/></object>
               <object x="40" y="8"><polygon points="0,0 9,1 3,4 8,9 -1,7"/></object></objectgroup>)",
        R"(hexsidelength="4" skewx="3" orientation=")" + shape + '"'));
    for (const float side : {0.F, 2.5F, 8.F}) {
      Vec2 at = nearest_free(map, {map.size / 2, side}).value();
      float travelled = 0;
      Vec2 step;
      for (int tick = 0; tick < 2000; ++tick) {
        if (tick % 10 == 0) step = random.direction() * (tick % 30 == 0 ? 40.F : 1.3F);
        const Vec2 next = slide(map, {at, side}, step);
        ASSERT_TRUE(is_free(map, {next, side}) && room_for(map, side).contains(next))
            << shape << ' ' << side << ' ' << tick;
        ASSERT_LE(length(next - at), length(step) + 1e-3F);
        travelled += length(next - std::exchange(at, next));
      }
      EXPECT_GT(travelled, 100) << shape << ' ' << side;
    }
  }
}

TEST(TileCollision, TheNearestFreeSpotIsBesideTheWalls) {
  const Map map = map_from(maze({".####", "#####", "###..", "#####"}));
  EXPECT_EQ(nearest_free(map, {{14, 14}, 6}), (Vec2{24, 16}));
  EXPECT_EQ(nearest_free(map, {{6, 7}, 6}), (Vec2{2, 2}));
  EXPECT_EQ(nearest_free(map, {{6, 7}, 9}), std::nullopt);
}

TEST(TileCollision, TheNearestFreeSpotIsThatOfALookAtEveryCorner) {
  constexpr int cells = 40;
  Random random(5, 0, 0, 0);
  std::string numbers;
  for (int cell = 0; cell < cells * cells; ++cell) numbers += random.below(20) == 0 ? "2," : "1,";
  const Map map = map_from(support::tmx(cells, cells, support::four_tiles + support::csv_layer(numbers)));
  for (const int side : {3, 6, 8, 10, 20}) {
    const Square wanted{{15 * 8, 18 * 8}, static_cast<float>(8 * side)};
    std::optional<float> nearest;
    for (int y = 0; y + side <= cells; ++y) {
      for (int x = 0; x + side <= cells; ++x) {
        const Vec2 corner = Vec2{static_cast<float>(x), static_cast<float>(y)} * 8;
        if (is_free(map, {corner, wanted.side}))
          nearest = min(distance_squared(corner, wanted.at), nearest.value_or(1e9F));
      }
    }
    const std::optional<Vec2> found = nearest_free(map, wanted);
    EXPECT_EQ(found ? std::optional(distance_squared(*found, wanted.at)) : std::nullopt, nearest) << side;
  }
}

}  // namespace
}  // namespace muster::tiles
