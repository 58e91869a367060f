#include <gtest/gtest.h>

#include "app/screen.hpp"

namespace app_test {
namespace {

TEST(TypingWindow, WordsTypedOnAnyLayoutDestroyEnemies) {
  const support::Folder folder;
  const std::string script = folder.write("enemies.jsonl", R"(
      {"tick": 0, "do": "spawn_enemy", "layers": [["fern"]], "pos": [100, 300]}
      {"tick": 0, "do": "spawn_enemy", "layers": [["ещё"]], "pos": [300, 300]}
      {"tick": 0, "do": "spawn_enemy", "layers": [["Bär"]], "pos": [500, 300]}
      {"tick": 0, "do": "spawn_enemy", "layers": [["oak"]], "pos": [700, 300]})");
  Screen screen({"typing", "--set", "typing.waves=false", "--script", script, "--dump", "dump.json"}, 800,
                600);
  const muster::Box score{{130, 576}, {182, 594}};
  const auto use_layout = [&](const std::string& name) { screen.act({"exec", "--sync", "setxkbmap", name}); };
  screen.act({"key", "space"});
  screen.act({"type", "fern"}, score);
  use_layout("ru");
  screen.act({"type", "еще"}, score);
  use_layout("us(intl)");
  screen.act({"key", "b", "dead_diaeresis", "a", "r"}, score);
  // By their codes, the keys that are S, A and V on QWERTY.
  use_layout("us(dvorak)");
  screen.act({"key", "39", "38", "55"}, score);

  screen.act({"key", "Escape"}, score);
  screen.act({"key", "Up"}, {{280, 440}, {300, 460}});
  screen.act({"key", "Return"});
  const nlohmann::json state = screen.result();
  EXPECT_EQ(state["enemies"].size(), 0);
  EXPECT_EQ(state["score"], 130);
  EXPECT_EQ(state["statistics"]["slips"], 0);
}

}  // namespace
}  // namespace app_test
