#include <csignal>

#include <gtest/gtest.h>

#include "app/peer.hpp"
#include "app/screen.hpp"

namespace app_test {
namespace {

constexpr muster::Box shop_corner{{0, 690}, {120, 720}};

void wait_for_words(const Screen& screen, const std::string& words) {
  wait_until([&] { return screen.errors_so_far().find(words) != std::string::npos; }, words);
}

void say_ready(const Screen& guest) {
  wait_until([&] { return guest.has_color({500, 462}, button_color); }, "the lobby");
  guest.act({"key", "Return"});
}

TEST(NetworkWindow, TheHostStartsOnlyWhenAllAreReadyAndBothSeeTheChat) {
  Screen host({"forest", "--host", "127.0.0.1:0"});
  Screen guest({"forest", "--join", on_loopback_at(port_in([&] { return host.errors_so_far(); }))});
  const muster::Box chat_line{{230, 355}, {500, 375}};
  const muster::Box start_button{{845, 452}, {1030, 490}};
  wait_until([&] { return guest.has_color({500, 462}, button_color); }, "the lobby");
  const std::string silent = guest.look(chat_line);
  host.act({"key", "Return", "sleep", "0.3"});
  host.act({"type", "are you there"}, {{240, 385}, {400, 405}});
  host.act({"key", "Return"});
  wait_until([&] { return guest.look(chat_line) != silent; }, "the line of chat");
  EXPECT_EQ(guest.errors_so_far().find("Joined"), std::string::npos);

  const std::string barred = host.look(start_button);
  say_ready(guest);
  wait_until([&] { return host.look(start_button) != barred; }, "the guest to be ready");
  host.act({"key", "Return"});
  wait_for_words(guest, "Joined as player 1");
}

TEST(NetworkWindow, TheLauncherHostsALobbyAndRecordsTheMatch) {
  Screen screen({});
  screen.act({"mousemove", "250", "254", "click", "1"});
  wait_until([&] { return screen.has_color({950, 604}, button_color); }, "the form");
  screen.act({"mousemove", "450", "604", "click", "1"}, {{400, 602}, {600, 628}});
  screen.act({"mousemove", "400", "287", "click", "1"}, {{350, 264}, {370, 280}});
  screen.act({"type", "127.0.0.1:0"});
  screen.act({"key", "Return"});

  const std::uint16_t port = port_in([&] { return screen.errors_so_far(); });
  Peer guest({"--join", on_loopback_at(port), "--name", "Ada"}, placing(0, 1, 0, "archer"));
  wait_for_words(screen, "Ada has joined as player 1.");
  screen.act({"key", "Return"}, shop_corner);
  guest.wait_for("Joined");
  screen.act({"sleep", "0.1"}, {{560, 36}, {720, 56}});
  screen.act({"key", "F5"});
  wait_for_words(screen, "Saved to " + (screen.folder() / "muster/saves/forest.network.save"));
  const nlohmann::json hosted = screen.close()["summary"];
  const nlohmann::json joined = guest.result();
  EXPECT_EQ(joined["summary"]["hash"], hosted["hash"]);
  EXPECT_EQ(joined["players"][1]["grid"].size(), 1U);
  const Outcome replay =
      run_muster(screen.folder(), {"replay", "muster/replays/forest.replay", "--headless", "--json"});
  EXPECT_EQ(nlohmann::json::parse(replay.output)["hash"], hosted["hash"]);
}

TEST(NetworkWindow, AGuestClicksOnlyItsOwnGridAndCanSaveWhenTheHostIsLost) {
  Peer host({"--host", "127.0.0.1:0", "--ticks", "100000", "--set", "match.bots=['none', 'none']"});
  Screen screen({"forest", "--join", host.address()});
  say_ready(screen);
  wait_for_words(screen, "Joined as player 1");
  wait_until([&] { return screen.has_color({1262, 60}, button_color); }, "the match");
  screen.act({"mousemove", "169", "400", "click", "1", "sleep", "0.5"});
  screen.act({"mousemove", "1112", "400", "click", "1"}, {{20, 645}, {110, 680}});
  host.process.send_signal(SIGKILL);
  wait_until([&] { return screen.has_color({735, 396}, button_color); }, "the offer to save");
  screen.act({"mousemove", "625", "396", "click", "1"});
  wait_for_words(screen, "Saved to");

  EXPECT_FALSE(std::filesystem::exists(screen.folder() / "muster/saves/forest.save"));
  const nlohmann::json saved =
      Peer({"--load", screen.folder() / "muster/saves/forest.network.save", "--ticks", "0"}).result();
  EXPECT_EQ(saved["players"][0]["grid"].size(), 0U);
  EXPECT_EQ(saved["players"][1]["grid"].size(), 1U);
}

void wait_for_file(const std::string& path) {
  wait_until([&] { return std::filesystem::exists(path); }, path);
}

TEST(NetworkWindow, AGameGoesOnWhileEveryWindowIsHidden) {
  Screen host({"forest", "--host", "127.0.0.1:0", "--ticks", "100000"}, 320, 200, {on_odd_machine});
  const std::string address = on_loopback_at(port_in([&] { return host.errors_so_far(); }));
  host.act({"key", "Return"}, {{0, 190}, {40, 200}});
  Screen guest({"forest", "--join", address}, 320, 200, {on_odd_machine});
  wait_for_words(guest, "Joined as player 1");
  const std::string guest_hidden = guest.folder().write("hidden", "");
  wait_for_file(guest_hidden + ".blocks");
  const std::string host_hidden = host.folder().write("hidden", "");

  // Further than a host runs ahead of a player. A guest's ticks count from the one at which it is let in.
  const nlohmann::json watched = Peer({"--join", address, "--spectate", "--ticks", "200"}).result();
  const std::string errors = watched["errors"];
  const std::string_view before_tick = ", at tick ";
  ASSERT_NE(errors.find(before_tick), std::string::npos) << errors;
  const int joined_at = std::stoi(errors.substr(errors.find(before_tick) + before_tick.size()));
  EXPECT_EQ(watched["summary"]["ticks"], joined_at + 200);
  EXPECT_EQ(host.errors_so_far().find("A bot stands in"), std::string::npos);
  EXPECT_TRUE(std::filesystem::exists(host_hidden + ".blocks"));
  for (const std::string& file : {guest_hidden, host_hidden}) std::filesystem::remove(file);
}

TEST(NetworkWindow, TheLauncherAnswersWhileANameIsLookedUp) {
  Screen screen({}, 1280, 720, {on_odd_machine});
  const std::string unanswered = screen.folder().write("unanswered", "");
  const auto form_is_shown = [&] { return screen.has_color({950, 604}, button_color); };
  screen.act({"key", "Down", "key", "Return"});
  wait_until(form_is_shown, "the form");
  screen.act({"mousemove", "400", "287", "click", "1"}, {{350, 264}, {370, 280}});
  screen.act({"type", "slow.test:0"});
  screen.act({"key", "Return"});
  wait_for_file(unanswered + ".blocks");
  screen.act({"mousemove", "450", "604", "click", "1"}, {{400, 602}, {600, 628}});
  std::filesystem::remove(unanswered);
  wait_for_words(screen, "Hosting on port");
}

TEST(NetworkWindow, AGuestCanGiveUpWhileANameIsLookedUp) {
  Screen screen({"forest", "--join", "never.test:7777"}, 320, 200, {on_odd_machine});
  wait_for_file(screen.folder() / "never.blocks");
  screen.act({"key", "Escape"});
  EXPECT_EQ(screen.wait().status, 0);
}

}  // namespace
}  // namespace app_test
