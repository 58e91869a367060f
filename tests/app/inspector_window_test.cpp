#include <gtest/gtest.h>

#include "app/screen.hpp"

namespace app_test {
namespace {

/// The player of an empty world, chosen in the inspector.
class InspectedWalker : public testing::Test {
 protected:
  static constexpr muster::Box tick_figure{{250, 566}, {420, 582}};
  static constexpr float x_row = 125;
  static constexpr float y_row = 145;

  InspectedWalker() {
    screen.act({"key", "F1"});
    wait_until([&] { return is_open(); }, "the inspector");
    screen.act({"mousemove", "400", "300", "click", "1"}, {{496, 48}, {560, 62}});
  }

  bool is_open() const { return screen.has_color({770, 30}, button_color); }

  void edit(float row, const std::string& value) const {
    screen.act({"mousemove", "700", std::to_string(static_cast<int>(row)), "click", "1"});
    wait_until([&] { return screen.has_color({700, row - 10}, 0xffd166); }, "the frame of the value's box");
    screen.act({"type", value});
    screen.act({"key", "Return"}, tick_figure);
  }

  Screen screen{{"explore", "--set", "map.blank=[4000, 4000]", "--set", "player.start=[2000, 2000]", "--dump",
                 "dump.json", "--record", "game.replay"},
                800,
                600};
};

TEST_F(InspectedWalker, EditsScrubsBackAndResumesAndTheRecordingAgrees) {
  edit(y_row, "700");
  screen.act({"mousemove", "776", "548", "mousedown", "1"});
  wait_until([&] { return screen.has_color({776, 554}, 0xf2f0e6); }, "the knob to grow");
  screen.act({"mousemove", "400", "548"}, tick_figure);
  screen.act({"mousemove", "2", "548"});
  wait_until([&] { return screen.has_color({20, 548}, 0xf2f0e6); }, "the knob to reach the start");
  screen.act({"mouseup", "1"});
  wait_until([&] { return !screen.has_color({24, 554}, 0xf2f0e6); }, "the knob to shrink");
  edit(x_row, "500");
  edit(y_row, "900");
  screen.act({"key", "Left"}, tick_figure);
  screen.act({"mousemove", "700", "575", "click", "1"});
  wait_until([&] { return !is_open(); }, "the game to resume");

  const nlohmann::json state = screen.close();
  EXPECT_EQ(state["player"], nlohmann::json({500, 2000}));
  const Outcome replayed = run_muster(screen.folder(), {"replay", "game.replay", "--headless", "--json"});
  ASSERT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_EQ(nlohmann::json::parse(replayed.output)["hash"], state["summary"]["hash"]);
}

TEST_F(InspectedWalker, EditsASingletonAndTheRecordingAgrees) {
  constexpr muster::Box heading{{496, 52}, {640, 72}};
  screen.act({"mousemove", "540", "30", "click", "1"}, heading);   // World
  screen.act({"mousemove", "540", "185", "click", "1"}, heading);  // Steering
  edit(85, "1");                                                   // direction.x, for one tick

  const nlohmann::json state = screen.close();
  EXPECT_EQ(state["player"], nlohmann::json({2004, 2000}));
  const Outcome replayed = run_muster(screen.folder(), {"replay", "game.replay", "--headless", "--json"});
  ASSERT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_EQ(nlohmann::json::parse(replayed.output)["hash"], state["summary"]["hash"]);
}

TEST_F(InspectedWalker, F9ComesBackToWhatF5Saved) {
  edit(x_row, "500");
  screen.act({"key", "F5"});
  wait_until([&] { return exists(screen.folder().path() / "muster/saves/explore.save"); }, "the save");
  edit(y_row, "700");
  screen.act({"key", "F9"});
  wait_until([&] { return !is_open(); }, "the loaded game");
  EXPECT_EQ(screen.close()["player"], nlohmann::json({500, 2000}));
}

TEST_F(InspectedWalker, ADamagedQuickSaveLeavesTheGameRunning) {
  edit(x_row, "500");
  std::filesystem::create_directories(screen.folder() / "muster/saves");
  screen.folder().write("muster/saves/explore.save", "half of something");
  screen.act({"key", "F9"});
  wait_until([&] { return screen.errors_so_far().find("cannot be opened") != std::string::npos; },
             "the refusal");
  screen.act({"key", "Right"}, tick_figure);
  EXPECT_EQ(screen.close()["player"], nlohmann::json({500, 2000}));
}

TEST(LauncherWindow, ContinueGoesOnWithTheGameThatWasLeft) {
  Screen screen({});
  const auto wait_for_launcher = [&](bool there) {
    wait_until([&] { return screen.has_color({440, 440}, button_color) == there; }, "the scene to change");
  };
  screen.act({"mousemove", "440", "565", "click", "1"});
  wait_for_launcher(false);
  screen.act({"key", "c"}, {{150, 19}, {222, 34}});
  screen.choose_in_menu(leave_button);
  wait_for_launcher(true);
  screen.act({"key", "Return"});
  wait_for_launcher(false);
  const nlohmann::json summary = screen.close()["summary"];
  EXPECT_EQ(summary["scene"], "pills");
  EXPECT_GE(summary["entities"], 200'100);
}

TEST(ReplayWindow, PlaysByItselfInEverySceneAndEscapeLeaves) {
  for (const char* scene : {"forest", "skirmish", "pills", "typing", "explore"}) {
    const support::Folder folder;
    const Outcome recorded =
        run_muster(folder, {scene, "--headless", "--json", "--ticks", "30", "--record", "r"});
    Screen screen({"replay", folder / "r"}, 800, 600);
    wait_until([&] { return screen.has_color({780, 548}, 0xf2f0e6); }, "the knob to reach the end");
    screen.act({"key", "Escape"});
    EXPECT_EQ(screen.result()["summary"]["hash"], nlohmann::json::parse(recorded.output)["hash"]) << scene;
  }
}

TEST(LoadedView, ABuiltInFigureStandsInForAModelThatIsGone) {
  const support::Folder folder;
  folder.write("hero.gltf",
               R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36,
      "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
  const std::map<std::string, std::string> units{{"skirmish", "grunt"}, {"forest", "owl"}};
  for (const auto& [scene, unit] : units) {
    const Outcome saved = run_muster(folder, {scene, "--headless", "--ticks", "5", "--save", scene, "--set",
                                              "units." + unit + ".model='hero.gltf'"});
    ASSERT_EQ(saved.status, 0) << saved.errors;
  }
  std::filesystem::remove(folder / "hero.gltf");
  for (const auto& [scene, unit] : units) {
    const Outcome loaded =
        run_muster(folder, {"--load", scene, "--headless", "--render", "--ticks", "1", "--size", "160x120"});
    EXPECT_EQ(loaded.status, 0) << loaded.errors;
    EXPECT_NE(loaded.errors.find("hero.gltf cannot be read"), std::string::npos) << loaded.errors;
  }
}

}  // namespace
}  // namespace app_test
