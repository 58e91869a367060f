// The settings and the saves that a player keeps from one run to the next.
#include <gtest/gtest.h>

#include "muster/persist/recording.hpp"

#include "app/screen.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

// A data folder that outlasts a window.
struct PlayerData : testing::Test {
  PlayerData() { std::filesystem::create_directories(home / "muster"); }

  Screen open(const Words& arguments) const {
    return Screen(arguments, 1280, 720, {"XDG_DATA_HOME=" + home.path().string()});
  }
  bool has(const std::string& name) const { return std::filesystem::exists(home / ("muster/" + name)); }

  support::Folder home;
};

TEST_F(PlayerData, ASaveKeepsItsNameAndPictureAndOpensPaused) {
  const std::string path = home / "muster/saves/pills.named.save";
  {
    Screen screen = open({"pills"});
    screen.choose_in_menu(save_button);
    wait_until([&] { return !screen.shows_menu(); }, "the question for a name");
    screen.act({"type", "../a {b}"}, {{330, 335}, {500, 360}});
    screen.act({"sleep", "0.3", "key", "Return"});
    wait_until([&] { return has("saves/pills.named.save"); }, "the save");
  }
  const muster::SaveLabel label = muster::read_save_label(path);
  EXPECT_EQ(label.name, "../a {b}");
  EXPECT_EQ(label.game, "Pills");
  EXPECT_TRUE(label.picture.starts_with("RIFF"));
  Screen screen = open({"--load", path});
  screen.act({"sleep", "0.3"});
  EXPECT_EQ(screen.close()["summary"]["ticks"],
            muster::Recording::read(path, muster::FileKind::save).last_tick());
}

TEST_F(PlayerData, AutosavesTakeTurnsInThreeFiles) {
  home.write("muster/preferences.toml",
             "\xef\xbb\xbf"
             "Autosave_Seconds = 1\r\n");
  Screen screen = open({"pills"});
  const auto tick_in = [&](const char* name) {
    return muster::Recording::read(home / "muster/saves/" + name, muster::FileKind::save).last_tick();
  };
  wait_until(
      [&] {
        return has("saves/pills.auto-3.save") && tick_in("pills.auto.save") > tick_in("pills.auto-3.save");
      },
      "the fourth autosave");
  screen.close();
  EXPECT_FALSE(has("saves/pills.auto-4.save"));
}

TEST_F(PlayerData, ADemoMakesNoAutosaves) {
  home.write("muster/preferences.toml", "autosave_seconds = 1\n");
  Screen screen = open({"skirmish", "--preset", "siege", "--ticks", "200"});
  screen.result();
  EXPECT_FALSE(has("saves/skirmish.auto.save"));
}

TEST_F(PlayerData, LoadingOverARunningGameAsksFirst) {
  Screen screen = open({"pills"});
  screen.act({"key", "F5"});
  wait_until([&] { return has("saves/pills.save"); }, "the save");
  screen.choose_in_menu(load_button);
  wait_until([&] { return screen.has_color({850, 200}, button_color); }, "the list");
  screen.act({"mousemove", "600", "200", "click", "1"}, {{870, 190}, {930, 210}});
  EXPECT_TRUE(screen.has_color({850, 200}, button_color));
  screen.act({"mousemove", "900", "200", "click", "1"}, {{310, 560}, {400, 590}});
}

TEST_F(PlayerData, AGameThatIsLeftFromTheEnginesMenuKeepsItsScore) {
  const std::string script = home.write(
      "enemy.jsonl", R"({"tick": 0, "do": "spawn_enemy", "layers": [["qzq"]], "pos": [100, 300]})");
  Screen screen = open({"typing", "--set", "typing.title=false", "--script", script});
  screen.act({"key", "space"});
  screen.act({"type", "qzq"}, {{316, 691}, {378, 713}});
  screen.act({"key", "F10"});
  wait_until([&] { return screen.shows_menu(); }, "the menu");
  screen.choose_in_menu(leave_button);
  screen.result();
  EXPECT_TRUE(has("typing-scores.json"));
}

TEST_F(PlayerData, StoredKeysAreUsedAndAChangeIsRemembered) {
  std::filesystem::copy(MUSTER_FIXTURES "/preferences-1.toml", home / "muster/preferences.toml");
  Screen screen = open({"pills", "--dump", "dump.json"});
  screen.act({"key", "c", "sleep", "0.3"});
  screen.act({"key", "j"}, {{150, 19}, {222, 34}});
  screen.choose_in_menu(settings_button);
  wait_until([&] { return screen.has_color({400, 598}, button_color); }, "the settings");
  screen.act({"mousemove", "900", "426", "click", "1"});
  wait_until(
      [&] { return home.read("muster/preferences.toml").find("music_volume = 0.6") != std::string::npos; },
      "the settings to be stored");
  EXPECT_TRUE(support::mentions(home.read("muster/preferences.toml"), {"language = \"de\"", "key = \"J\""}));
  EXPECT_EQ(screen.close()["pills"].size(), 100);
}

TEST_F(PlayerData, DamagedSettingsAreSetAsideAndNeverOverwritten) {
  for (const auto& [text, aside] : {std::pair{"vsync = tr", "muster/preferences.toml.damaged"},
                                    {"version = 2", "muster/preferences.toml.damaged-2"}}) {
    home.write("muster/preferences.toml", text);
    EXPECT_TRUE(support::mentions(open({"pills", "--ticks", "30"}).wait().errors,
                                  {"settings could not be read", aside}));
    EXPECT_EQ(home.read(aside), text);
  }
}

TEST(LabelledSave, OfVersion2StillOpens) {
  const std::string path = MUSTER_FIXTURES "/labelled-2.save";
  EXPECT_EQ(muster::read_save_label(path).name, "fort שלום");
  EXPECT_EQ(run_muster(support::Folder(), {"--load", path, "--headless", "--ticks", "5"}).status, 0);
}

}  // namespace
}  // namespace app_test
