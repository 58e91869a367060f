#include <gtest/gtest.h>

#include "app/screen.hpp"

namespace app_test {
namespace {

/// Where the sandbox's overlay shows one of its figures.
muster::Box figure_row(float row) { return {{150, 19 + 19 * row}, {222, 34 + 19 * row}}; }

bool shows_launcher(const Screen& screen) { return screen.has_color({440, 440}, button_color); }
bool shows_saves(const Screen& screen) { return screen.has_color({850, 580}, button_color); }

TEST(Window, KeysAddUnitsAndPillsAndTheOverlayCountsThem) {
  Screen screen(
      {"skirmish", "--dump", "dump.json", "--set", "units.grunt.speed=0", "--set", "units.archer.speed=0"});
  screen.act({"key", "1"}, figure_row(0));
  screen.act({"key", "1"}, figure_row(0));
  screen.act({"key", "2"}, figure_row(1));
  screen.act({"key", "3"}, figure_row(1));
  screen.act({"key", "c"}, figure_row(2));
  screen.act({"key", "k"}, figure_row(3));
  screen.choose_in_menu(leave_button);

  const nlohmann::json state = screen.result();
  std::array<int, 2> units{};
  for (const auto& unit : state["units"]) ++units.at(unit["team"]);
  EXPECT_EQ(units, (std::array{22, 21}));
  EXPECT_GE(state["pills"].size(), 100);
  EXPECT_EQ(state["pills"].size() % 100, 0);
}

TEST(Window, AHeldKeyRepeats) {
  Screen screen({"pills", "--dump", "dump.json"});
  screen.act({"keydown", "shift", "keydown", "space"}, figure_row(0));
  for (int repeat = 0; repeat < 4; ++repeat) screen.act({"getmouselocation"}, figure_row(0));
  screen.act({"keyup", "space"});
  EXPECT_GE(screen.close()["pills"].size(), 300);
}

TEST(Window, PlaysAScriptToTheSameHashAsAHeadlessRun) {
  const support::Folder folder;
  Words arguments{"skirmish",
                  "--seed",
                  "7",
                  "--ticks",
                  "90",
                  "--script",
                  folder.write("s.jsonl", R"({"tick": 5, "do": "spawn_wave"})")};
  const nlohmann::json windowed = Screen(arguments, 320, 200).result();
  arguments.insert(arguments.end(), {"--headless", "--json"});
  EXPECT_EQ(windowed["summary"]["hash"], nlohmann::json::parse(run_muster(folder, arguments).output)["hash"]);
}

TEST(Window, AGameIsLeftForTheLauncherAndThatAsksBeforeItCloses) {
  Screen screen({});
  screen.act({"mousemove", "250", "565", "click", "1"});
  wait_until([&] { return !shows_launcher(screen); }, "the game");
  screen.choose_in_menu(leave_button);
  for (const char* answer : {"Escape", "Return"}) {
    wait_until([&] { return shows_launcher(screen); }, "the launcher");
    screen.act({"key", "Escape"});
    wait_until([&] { return !shows_launcher(screen); }, "the question");
    screen.act({"key", answer});
  }
  EXPECT_EQ(screen.result()["summary"]["scene"], "launcher");
}

TEST(Window, EachGameThatIsLeftIsKeptAndCanBeOpenedFromTheLauncher) {
  Screen screen({"--seed", "1"});
  const std::filesystem::path saves = screen.folder() / "muster/saves";
  const auto play_and_leave = [&](const Words& keys) {
    screen.act(keys);
    wait_until([&] { return !shows_launcher(screen) && !screen.shows_menu(); }, "the game");
    screen.act({"key", "c"}, figure_row(0));
    screen.choose_in_menu(leave_button);
    wait_until([&] { return shows_launcher(screen); }, "the launcher");
  };
  const auto open_list = [&] {
    screen.act({"mousemove", "730", "425", "click", "1"});
    wait_until([&] { return shows_saves(screen); }, "the list");
  };
  play_and_leave({"mousemove", "250", "565", "click", "1"});
  const std::string first = screen.folder().read("muster/saves/pills.left.save");
  play_and_leave({"mousemove", "250", "565", "click", "1"});
  const std::string second = screen.folder().read("muster/saves/pills.left-2.save");
  EXPECT_TRUE(screen.folder().read("muster/saves/pills.left.save") == first);

  // The older one opens paused, and goes on in its own file.
  open_list();
  screen.act({"mousemove", "600", "278", "click", "1"});
  wait_until([&] { return screen.shows_menu(); }, "the older game");
  play_and_leave({"key", "Escape"});
  EXPECT_FALSE(screen.folder().read("muster/saves/pills.left.save") == first);
  EXPECT_TRUE(screen.folder().read("muster/saves/pills.left-2.save") == second);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(saves), {}), 2);

  // Deleting takes a click in a second place.
  open_list();
  screen.act({"mousemove", "900", "278", "click", "1"}, {{500, 260}, {700, 295}});
  EXPECT_TRUE(exists(saves / "pills.left-2.save"));
  screen.act({"mousemove", "600", "278", "click", "1"});
  wait_until([&] { return !exists(saves / "pills.left-2.save"); }, "the game to be deleted");
  EXPECT_TRUE(exists(saves / "pills.left.save"));
}

TEST(Window, KeysAloneDeleteOneSavedGameAndOpenAnother) {
  const support::Folder folder;
  std::filesystem::create_directories(folder / "muster/saves");
  const std::string older = folder / "muster/saves/skirmish.left.save";
  const std::string newer = folder / "muster/saves/skirmish.left-2.save";
  for (const std::string& save : {older, newer})
    ASSERT_EQ(run_muster(folder, {"skirmish", "--headless", "--ticks", "1", "--save", save}).status, 0);

  Screen screen({}, 1280, 720, {"XDG_DATA_HOME=" + folder.path().string()});
  const auto move_focus = [&](const std::string& key, muster::Vec2 control) {
    screen.act({"key", key});
    wait_until([&] { return screen.has_color(control, focus_color); }, "the focus to move");
  };
  screen.act({"key", "Down", "key", "Return"});
  wait_until([&] { return shows_saves(screen); }, "the list");
  move_focus("Down", {600, 248});
  move_focus("Right", {900, 264});
  screen.act({"key", "Return"}, {{500, 260}, {700, 295}});
  EXPECT_TRUE(std::filesystem::exists(older));
  screen.act({"key", "Left", "key", "Return"});
  wait_until([&] { return !std::filesystem::exists(older); }, "the game to be deleted");
  EXPECT_TRUE(std::filesystem::exists(newer));
  wait_until([&] { return screen.has_color({600, 170}, focus_color); }, "the other game to have the focus");
  screen.act({"key", "Return"});
  wait_until([&] { return !shows_saves(screen); }, "the other game");
  EXPECT_EQ(screen.close()["summary"]["scene"], "skirmish");
}

}  // namespace
}  // namespace app_test
