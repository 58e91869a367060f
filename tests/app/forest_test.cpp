#include "app/screen.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

constexpr muster::Box gold_figure{{10, 644}, {126, 688}};
constexpr muster::Box notice_line{{440, 545}, {840, 580}};

Words click_at(int x, int y, const char* button = "1") {
  return {"mousemove", std::to_string(x), std::to_string(y), "click", button};
}

TEST(ForestWindow, ClicksBuyPlaceAndSellAndNoneOnTheShopBarReachesTheField) {
  Screen screen({"forest", "--dump", "dump.json", "--set", "view.hints=false"});
  screen.act({"key", "p"}, {{580, 36}, {700, 54}});
  screen.act(click_at(260, 660), {{219, 630}, {221, 700}});
  screen.act(click_at(140, 400), gold_figure);
  screen.act(click_at(140, 400), notice_line);
  screen.act(click_at(140, 470), gold_figure);
  screen.act(click_at(140, 400, "3"), gold_figure);
  screen.act(click_at(1110, 660), gold_figure);

  // Dragging the ground brings the grid under the bar's corner, where there is no button.
  const muster::Box above_the_bar{{20, 590}, {130, 612}};
  screen.act({"mousemove", "400", "250", "mousedown", "3", "sleep", "0.5"});
  screen.act({"mousemove", "340", "480"}, above_the_bar);
  screen.act({"mouseup", "3"});
  screen.act(click_at(70, 640));
  screen.act(click_at(70, 640, "3"));
  screen.act({"sleep", "0.5"});
  screen.act(click_at(70, 605), gold_figure);

  screen.act({"key", "Escape"}, {{300, 130}, {500, 170}});
  screen.act(click_at(440, 527));
  const nlohmann::json state = screen.result();
  const nlohmann::json& player = state["players"][0];
  ASSERT_EQ(player["grid"].size(), 2);
  EXPECT_EQ(player["grid"][0]["unit"], "archer");
  EXPECT_EQ(player["upgrades"][0]["upgrade"], "orchard");
  EXPECT_EQ(player["gold"], 100 - 3 * 15 + 7 - 50);
  ASSERT_EQ(state["summary"]["rejected"].size(), 1);
  EXPECT_EQ(state["summary"]["rejected"][0]["reason"], "the cell is taken");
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
  screen.act(click_at(140, 400), gold_figure);
  screen.act({"key", "Escape"}, {{300, 130}, {500, 170}});
  screen.act(click_at(440, 527));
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
