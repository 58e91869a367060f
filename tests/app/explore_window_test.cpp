#include <gtest/gtest.h>

#include "app/screen.hpp"
#include "support/maps.hpp"

namespace app_test {
namespace {

using muster::Box;
using muster::Vec2;

/// The middle of what has the colour of the walker's hood, below the minimap.
Vec2 walker_on(const Screen& screen) {
  constexpr std::size_t width = 400;
  constexpr std::string_view hood = "\x3e\x48\xe0";
  const std::string pixels = screen.look({{0, 80}, {width, 300}});
  Box found{{1e9F, 1e9F}, {-1e9F, -1e9F}};
  for (std::size_t index = 0; index < pixels.size() / 4; ++index) {
    const std::size_t row = 80 + index / width;
    const Vec2 pixel{static_cast<float>(index % width), static_cast<float>(row)};
    if (pixels.compare(4 * index, hood.size(), hood) == 0) found = enclosing(found, {pixel, pixel});
  }
  return found.centre();
}

TEST(ExploreWindow, ThePlayerStaysCentredUntilTheCameraStopsAtTheCorner) {
  Screen screen({"explore", "--set", "map.blank=[1000, 900]", "--dump", "dump.json"}, 400, 300);
  const Box ground{{0, 100}, {120, 220}};
  screen.act({"keydown", "a", "keydown", "Down", "sleep", "0.2", "keyup", "a", "keyup", "Down"}, ground);
  wait_until([&] { return length(walker_on(screen) - Vec2{200, 148}) < 8; }, "the player to be centred");

  screen.act({"keydown", "Left", "keydown", "s"});
  wait_until([&] { return walker_on(screen).x < 100; }, "the player to leave the centre");
  wait_until([&] { return length(walker_on(screen) - Vec2{24, 274}) < 8; }, "the player to reach the corner");
  screen.act({"sleep", "0.2"});
  const nlohmann::json state = screen.close();
  EXPECT_EQ(state["camera"], nlohmann::json({0, 600}));
  EXPECT_LT(state["player_on_screen"][0], 8);
  EXPECT_GT(state["player_on_screen"][1], 244);
}

TEST(ExploreWindow, AClickOnAPersonWalksThereAndTalks) {
  Screen screen({"explore", "--dump", "dump.json"}, 800, 600);
  screen.act({"mousemove", "160", "240", "click", "1"});
  wait_until(
      [&] {
        return screen.look({{130, 440}, {300, 500}}).find("\xff\xd8\x9f") != std::string::npos;
      },
      "Grandmother to speak");
  EXPECT_LT(screen.close()["player"][0], 1600);
}

TEST(ExploreWindow, ASavedMapReloadsABrokenOneIsReportedAndTheWindowCanBeResized) {
  const support::Folder folder;
  folder.write("sheet.ppm", support::sheet(16, 16));
  const std::string map = folder.write("m.tmx", support::maze({"..", ".."}));
  Screen screen({"explore", "--map", map, "--dump", "dump.json"}, 400, 300);
  const auto save = [&](const std::string& text, Box changing) {
    const std::string before = screen.look(changing);
    folder.write("m.tmx", text);
    wait_until([&] { return screen.look(changing) != before; }, "the picture to answer a saved map");
  };
  save("<map", {{100, 245}, {300, 270}});
  save(support::maze({"........", "........"}), {{170, 145}, {180, 155}});
  screen.act({"search", "--name", "muster", "windowsize", "--sync", "300", "200"}, {{120, 95}, {130, 105}});
  const nlohmann::json state = screen.close();
  EXPECT_EQ(state["world"], nlohmann::json({64, 16}));
  EXPECT_EQ(state["camera"], nlohmann::json({-118, -92}));
}

}  // namespace
}  // namespace app_test
