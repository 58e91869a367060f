#include "muster/navigation/nav_grid.hpp"

#include "engine/simulation/navigation/crowd.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"

namespace navigation_test {
namespace {

using support::is_bad_input;

NavGrid read_text(std::string_view text, std::string_view name = "ground.map") {
  return read_nav_grid(support::Folder().write(name, text));
}

TEST(NavGrid, AMovingAiMapIsReadHoweverItWasSaved) {
  const NavGrid wanted = NavGrid::from_rows({".@.", "@.."});
  EXPECT_EQ(wanted.at({1, 0}), NavCell::wall);
  EXPECT_EQ(wanted.at({1, 1}), open_ground());
  for (const std::string_view text : {"type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n",
                                      "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.W.\r\nO..",
                                      "\nTYPE octile\rWidth\t3 \rHEIGHT  2\r\rMap\r.@g \r\r#s.\r\r"})
    EXPECT_EQ(read_text(text, "Gel\xC3\xA4nde.MAP"), wanted) << text;
}

TEST(NavGrid, ABadMapIsRefusedWithItsLine) {
  const auto refuses = [](const std::string& text, support::Phrases phrases) {
    return is_bad_input([&] { read_text(text); }, phrases);
  };
  const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
  EXPECT_TRUE(refuses(header + "...\n..\n", {"ground.map:6", "2 cells"}));
  EXPECT_TRUE(refuses(header + "...\n", {"ends before its 2 rows"}));
  EXPECT_TRUE(refuses(header + "...\n...\n...\n", {"ground.map:7", "past"}));
  EXPECT_TRUE(refuses(header + ". .\n...\n", {"ground.map:5", "space"}));
  EXPECT_TRUE(refuses("height two\n", {"ground.map:1", "header"}));
  EXPECT_TRUE(refuses("", {"header"}));
  EXPECT_TRUE(refuses("height 2\nmap\n", {"width"}));
  EXPECT_TRUE(refuses("height 4097\nwidth 99999999999\nmap\n", {"4096"}));
  EXPECT_TRUE(refuses("height 0\nwidth -3\nmap\n", {"1 to 4096"}));
  EXPECT_TRUE(refuses(std::string("t\0y\0", 4), {"UTF-16"}));
}

TEST(NavGrid, ATiledMapsSolidTilesAreWalls) {
  const std::string text = support::maze({"..#", "#.."});
  const NavGrid in_pixels = nav_grid_of(support::map_from(text));
  EXPECT_EQ(in_pixels.cells, NavGrid::from_rows({"..#", "#.."}).cells);
  EXPECT_EQ(nav_grid_of(support::map_from(support::maze({"....", "...."}, R"(<objectgroup name="collision">
    <object x="8" width="8" height="8"/><object x="24" y="9"><polyline points="0,0 0,6"/></object></objectgroup>)")))
                .cells,
            NavGrid::from_rows({".#..", "...#"}).cells);
  EXPECT_EQ(in_pixels.area(), (Box{{}, {24, 16}}));
  EXPECT_EQ(in_pixels.cell_at({17, 7}), (GridCell{2, 0}));

  const support::Folder folder;
  folder.write("sheet.ppm", support::sheet(16, 16));
  EXPECT_EQ(read_nav_grid(folder.write("a.tmx", text)), NavGrid::from_rows({"..#", "#.."}));
}

TEST(NavGrid, OneOfNoSizeOrTooLargeIsAMisuse) {
  EXPECT_TRUE(support::is_misuse([] { NavGrid::open(0, 5); }, {"4096"}));
  EXPECT_TRUE(support::is_misuse([] { NavGrid::open(5, 4097); }, {"4096"}));
  Crowd crowd(NavGrid{9, 9});
  EXPECT_TRUE(support::is_misuse([&] { crowd.run(1); }, {"NavGrid"}));
}

TEST(NavGrid, SightPassesBarriersButNoWallsNorTheCornerBetweenTwo) {
  NavGrid grid = NavGrid::from_rows({"..#..", ".#...", "....."});
  EXPECT_FALSE(grid.in_sight({1.5F, 0.5F}, {2.5F, 1.5F}));
  EXPECT_FALSE(grid.in_sight({0.5F, 2.5F}, {9, 2.5F}));
  grid.fill(GridBox::of({2, 2}), barrier(9));
  EXPECT_TRUE(grid.in_sight({0.5F, 2.5F}, {4.5F, 2.5F}));
  EXPECT_FALSE(grid.is_clear({0.5F, 2.5F}, {4.5F, 2.5F}));
  EXPECT_TRUE(grid.is_clear({3.5F, 0.5F}, {4.5F, 2.5F}));
}

/// The line must not run along an axis.
bool crosses(Vec2 from, Vec2 to, Box box) {
  const auto share_at = [&](Vec2 corner) {
    return Vec2{(corner.x - from.x) / (to.x - from.x), (corner.y - from.y) / (to.y - from.y)};
  };
  const Vec2 enters = min(share_at(box.low), share_at(box.high));
  const Vec2 leaves = max(share_at(box.low), share_at(box.high));
  return max(max(enters.x, enters.y), 0) < min(min(leaves.x, leaves.y), 1);
}

TEST(NavGrid, SightIsThatOfATestAgainstEveryWall) {
  Random random(1, 0, 0, 0);
  const NavGrid grid = random_grid(random, 20, 20, 3);
  std::array<int, 2> hidden_and_seen{};
  for (int trial = 0; trial < 300; ++trial) {
    const Vec2 from = random.inside(grid.area());
    const Vec2 to = clamp(from + random.inside({{-6, -6}, {6, 6}}), grid.area().grown(-0.01F));
    bool clear = true;
    grid.bounds().each([&](GridCell cell) {
      clear = clear && (is_open(grid.at(cell)) || !crosses(from, to, grid.box_of(GridBox::of(cell))));
    });
    EXPECT_EQ(grid.in_sight(from, to), clear) << trial;
    EXPECT_EQ(grid.in_sight(to, from), clear) << trial;
    ++hidden_and_seen[clear ? 1 : 0];
  }
  EXPECT_GT(std::ranges::min(hidden_and_seen), 40);
}

}  // namespace
}  // namespace navigation_test
