// Siege and Skirmish's orders in the real program: by mouse, and over the network.
#include <gtest/gtest.h>

#include "app/peer.hpp"
#include "app/screen.hpp"

namespace app_test {
namespace {

Words drag_between(const std::string& x0, const std::string& y0, const std::string& x1,
                   const std::string& y1) {
  return {"mousemove", x0,          y0, "sleep", "0.3",   "mousedown", "1",       "sleep",
          "0.3",       "mousemove", x1, y1,      "sleep", "0.3",       "mouseup", "1"};
}

TEST(SiegeWindow, TheMouseChoosesALevelAndBuilds) {
  Screen screen({"skirmish", "--preset", "siege", "--dump", "dump.json"}, 640, 360);
  const muster::Box bar{{10, 325}, {470, 350}};
  const muster::Box gold{{55, 17}, {95, 28}};
  wait_until([&] { return screen.has_color({230, 197}, button_color); }, "the first screen");
  screen.act({"mousemove", "320", "197", "click", "1"});
  wait_until([&] { return screen.has_color({45, 337}, button_color); }, "the bar of moves");
  screen.act({"key", "space"}, {{470, 8}, {510, 26}});
  screen.act({"mousemove", "30", "338", "click", "1", "sleep", "0.2", "mousemove", "280", "120"}, bar);
  screen.act(drag_between("280", "120", "360", "120"), gold);
  screen.act({"key", "x"}, bar);
  screen.act({"mousemove", "320", "140", "sleep", "0.3", "click", "1"}, gold);

  const nlohmann::json state = screen.close();
  std::map<std::string, int> built;
  for (const auto& building : state["buildings"]) ++built[building["building"]];
  EXPECT_GT(built["wall"], 15);
  EXPECT_EQ(built["tower"], 1);
  EXPECT_TRUE(state["winner"].is_null());
}

TEST(NetworkOrders, AGuestWithoutTheMapOrdersAHundredThousandUnitsByName) {
  const support::Folder folder;
  std::string map = "type octile\nheight 700\nwidth 700\nmap\n";
  for (int row = 0; row < 700; ++row) map += std::string(700, '.') + '\n';
  const Words common{"skirmish", "--headless", "--json", "--dump", "dump.json"};
  Words hosting = common;
  hosting.insert(hosting.end(), {"--host", "127.0.0.1:0", "--ticks", "30", "--set", "battle.army=200000",
                                 "--set", "field.map=\"field.map\""});
  folder.write("field.map", map);
  Process host(folder, muster_with(hosting));

  // Five prefabs and the host's army come first. The steps between the ids differ, so the list stays long.
  nlohmann::json ids = nlohmann::json::array();
  for (int unit = 0; unit < 100'000; ++unit) ids.push_back(200'005 + 2 * unit + unit % 2);
  const support::Folder elsewhere;
  Words joining = common;
  const nlohmann::json order{{"tick", 3}, {"do", "order"}, {"team", 1}, {"mode", "hold"}, {"units", ids}};
  joining.insert(joining.end(), {"--join", on_loopback_at(port_in([&] { return host.errors_so_far(); })),
                                 "--script", elsewhere.write("orders.jsonl", order.dump())});
  const Outcome guest = run_muster(elsewhere, joining);
  const Outcome hosted = host.wait();
  ASSERT_EQ(guest.status, 0) << guest.errors;
  EXPECT_EQ(nlohmann::json::parse(guest.output)["hash"], nlohmann::json::parse(hosted.output)["hash"]);

  // The last two are a named one and, before it, one that marched on.
  const nlohmann::json units = nlohmann::json::parse(folder.read("dump.json"))["units"];
  const double held = units[units.size() - 1]["pos"][1];
  const double marched = units[units.size() - 2]["pos"][1];
  EXPECT_GT(held - marched, 0.5);
}

TEST(BuilderWindow, TwoArmiesArePaintedAndFightToAResult) {
  Screen screen({"skirmish", "--preset", "builder", "--set", "builder.layout=empty", "--dump", "dump.json"},
                640, 360);
  const muster::Box strength{{210, 6}, {430, 20}};
  screen.act({"mousemove", "300", "140", "sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", "300",
              "190", "sleep", "0.3", "mouseup", "1"},
             strength);
  screen.act({"mousemove", "80", "343", "click", "1"}, {{104, 318}, {144, 340}});
  screen.act({"mousemove", "345", "165", "sleep", "0.3", "click", "1"}, strength);
  screen.act({"key", "space"});
  wait_until([&] { return screen.has_color({268, 336}, button_color); }, "the bar of the fight");
  screen.act({"mousemove", "274", "342", "click", "1"});
  wait_until([&] { return screen.has_color({430, 242}, button_color); }, "the result");
  EXPECT_EQ(screen.close()["winner"], 0);
}

}  // namespace
}  // namespace app_test
