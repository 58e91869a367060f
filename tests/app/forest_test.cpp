#include "app/screen.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

constexpr muster::Box gold_figure{{10, 644}, {126, 688}};

Words click_at(int x, int y, const char* button = "1") {
  return {"mousemove", std::to_string(x), std::to_string(y), "click", button};
}

TEST(ForestWindow, ClicksPlaceSellAndDoubleADragMovesAndAKeyUndoes) {
  Screen screen(
      {"forest", "--dump", "dump.json", "--set", "view.hints=false", "--set", "economy.start_gold=200"});
  screen.act({"key", "p"}, {{580, 36}, {700, 54}});
  screen.act(click_at(245, 660), {{213, 630}, {215, 700}});
  screen.act(click_at(169, 555), gold_figure);
  screen.act(click_at(169, 513), gold_figure);
  screen.act(click_at(169, 513, "3"), gold_figure);
  screen.act(click_at(880, 660), gold_figure);
  screen.act(click_at(169, 555), gold_figure);
  screen.act(click_at(85, 345), gold_figure);
  screen.act({"key", "z"}, gold_figure);
  screen.act({"mousemove", "169", "555", "sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", "43",
              "471", "sleep", "0.3"});
  screen.act({"mouseup", "1"}, {{152, 538}, {186, 572}});

  const nlohmann::json state = screen.close();
  const nlohmann::json& player = state["players"][0];
  EXPECT_EQ(player["grid"], R"([{"cell": [2, 3], "unit": "archer", "squads": 2}])"_json);
  EXPECT_EQ(player["gold"], 200 - 3 * 15 + 7 - 50);
  EXPECT_EQ(state["summary"]["rejected"].size(), 0);
}

TEST(ForestWindow, TheCoreGameIsClickedOnTheGroundAndNoClickOnTheShopBarReachesIt) {
  Screen screen({"forest", "--preset", "classic", "--dump", "dump.json"});
  screen.act({"key", "p"}, {{580, 36}, {700, 54}});
  screen.act(click_at(140, 400), gold_figure);
  screen.act(click_at(140, 400), {{440, 490}, {840, 520}});

  // Dragging the ground brings the grid under the bar's corner, where there is no button.
  const muster::Box above_the_bar{{20, 590}, {130, 612}};
  screen.act({"mousemove", "400", "250", "mousedown", "3", "sleep", "0.5"});
  screen.act({"mousemove", "340", "480"}, above_the_bar);
  screen.act({"mouseup", "3"});
  screen.act(click_at(70, 640));
  screen.act(click_at(70, 640, "3"));
  screen.act({"sleep", "0.5"});
  screen.act(click_at(70, 605), gold_figure);

  const nlohmann::json state = screen.close();
  EXPECT_EQ(state["players"][0]["grid"].size(), 2);
  ASSERT_EQ(state["summary"]["rejected"].size(), 1);
  EXPECT_EQ(state["summary"]["rejected"][0]["reason"], "the cell is taken");
}

TEST(ForestWindow, TheStartScreensChoicesAreStoredAndAWaveCanBeWatchedAgain) {
  Screen screen({"forest", "--dump", "dump.json", "--set", "view={start_screen=true, hints=false}", "--set",
                 "field.size=[50,60]"},
                640, 360);
  screen.act(click_at(395, 223), {{205, 208}, {280, 218}});
  screen.act(click_at(320, 95));
  wait_until([&] { return screen.has_color({631, 30}, button_color); }, "the match");
  EXPECT_TRUE(
      support::mentions(screen.folder().read("muster/preferences.toml"), {"forest.opponent", "hard"}));

  // The summary comes when the empty lane is overrun.
  screen.act(click_at(589, 11));
  wait_until([&] { return screen.has_color({491, 292}, button_color); }, "the summary");
  screen.act({"key", "p"});
  screen.act(click_at(506, 292));
  const auto shows_report_button = [&] { return screen.has_color({525, 30}, button_color); };
  wait_until([&] { return !shows_report_button(); }, "the past");
  screen.act({"key", "Escape"});
  wait_until(shows_report_button, "the present");
  EXPECT_GE(screen.close()["wave"], 1);
}

TEST(ForestWindow, AnEditedSettingsFileReloadsAndABrokenOneChangesNothing) {
  const support::Folder folder;
  const std::string config = folder.write("mod.toml", "[[units]]\nid = 'newt'\n");
  Screen screen({"forest", "--dump", "dump.json", "--config", config, "--set", "view.hints=false"});
  const auto save = [&](std::string_view text, muster::Box changing) {
    const std::string before = screen.look(changing);
    folder.write("mod.toml", text);
    wait_until([&] { return screen.look(changing) != before; }, "the reload");
  };
  save("[[units]]\nid = 'newt'\ncost = 33\n", {{150, 692}, {200, 712}});
  save("[[units]]\nid = 'newt'\ncost = -1\n", {{440, 528}, {840, 540}});
  screen.act(click_at(169, 400), gold_figure);
  screen.act({"key", "Escape"}, {{300, 100}, {500, 140}});
  screen.act(click_at(440, 565));
  EXPECT_EQ(screen.result()["players"][0]["gold"], 67);
}

TEST(ForestModels, AFileBesideTheSettingsIsDrawnAndABrokenOneNamesItsKey) {
  const support::Folder folder;
  const support::Folder mod;
  const std::string config = mod.write("mod.toml", "[[units]]\nid = 'kite'\nmodel = 'drachen ü.gltf'\n");
  const Words arguments{"forest", "--headless", "--ticks", "1", "--config", config, "--set", "battle.army=4"};
  mod.write("drachen ü.gltf", "{");
  const Outcome broken = run_muster(folder, arguments);
  EXPECT_EQ(broken.status, 2);
  EXPECT_TRUE(support::mentions(broken.errors, {"mod.toml:3", "units[0].model", "drachen ü.gltf"}));

  // One triangle: (0, 0, 0), (1, 0, 0), (0, 1, 0).
  mod.write("drachen ü.gltf",
            R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}],
      "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
  const auto picture = [&](const Words& more) {
    Words all = arguments;
    all.insert(all.end(), {"--size", "480x270", "--screenshot", "out.png"});
    all.insert(all.end(), more.begin(), more.end());
    const Outcome outcome = run_muster(folder, all);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return folder.read("out.png");
  };
  EXPECT_NE(picture({}), picture({"--set", "units.kite.model=pill"}));
}

}  // namespace
}  // namespace app_test
