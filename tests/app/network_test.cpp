// Whole matches between processes, on loopback.
#include <csignal>
#include <list>

#include "muster/core/simd.hpp"

#include "app/peer.hpp"
#include "app/relay.hpp"
#include "support/errors.hpp"

namespace app_test {
namespace {

using nlohmann::json;
using support::mentions;

const Relay::Faults bad_line{.delay_ms = 150, .jitter_ms = 50, .loss = 0.1};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// For people in every seat, and trees that fall within minutes.
Words short_match(int team_size) {
  return {"--seed",  "5",
          "--ticks", "100000",
          "--set",   "bases.health=300",
          "--set",   "match={bots=[], other_bots='none', players=" + std::to_string(team_size) + "}"};
}

Words hosting() { return {"--host", "127.0.0.1:0"}; }

/// Each player's differs from the next one's.
Words machine_of(int player) {
  const std::vector<muster::Simd> sets = muster::supported_simd();
  return {"--threads", std::to_string(1 + player % 3), "--simd",
          std::string(name_of(sets[static_cast<std::size_t>(player) % sets.size()]))};
}

/// Team 0 buys more, and wins.
std::string script_of(int player) {
  std::string script = placing(0, player, 0, "grunt");
  for (int column = 1; column < 6 && player % 2 == 0; ++column)
    script += placing(900 * column + player, player, column, "archer");
  return script + placing(2500, player, 0, "owl");
}

std::string errors_of(const json& result) { return result["errors"]; }

void expect_the_local_match(int team_size, const std::optional<Relay::Faults>& faults) {
  std::list<Peer> peers;
  std::list<Relay> relays;
  const Peer& host = peers.emplace_back(hosting() + short_match(team_size) + machine_of(0), script_of(0));
  std::string all_scripts = script_of(0);
  for (int player = 1; player < 2 * team_size; ++player) {
    const std::string address = faults ? relays.emplace_back(host.port(), *faults).address() : host.address();
    peers.emplace_back(
        Words{"--join", address, "--seat", std::to_string(player), "--record", "match.replay"} +
            machine_of(player),
        script_of(player));
    all_scripts += script_of(player);
  }

  const json local = Peer(short_match(team_size), all_scripts).result();
  ASSERT_EQ(local["winner"], 0);
  for (Peer& peer : peers) {
    const json result = peer.result();
    EXPECT_EQ(result["summary"]["hash"], local["summary"]["hash"]) << errors_of(result);
    EXPECT_EQ(result["summary"]["rejected"], local["summary"]["rejected"]);
  }
  const Outcome replay = run_muster(peers.back().folder, {"replay", "match.replay", "--headless", "--json"});
  EXPECT_EQ(json::parse(replay.output)["hash"], local["summary"]["hash"]);
  std::uint64_t lost = 0;
  for (const Relay& relay : relays) lost += relay.lost();
  EXPECT_EQ(lost > 0, faults.has_value());
}

TEST(Network, TwoProcessesFinishTheMatchThatTheirScriptsGiveLocally) { expect_the_local_match(1, {}); }
TEST(Network, SixProcessesDoToo) { expect_the_local_match(3, {}); }
TEST(Network, TwoDoOnABadLine) { expect_the_local_match(1, bad_line); }
TEST(Network, SixDoOnBadLines) { expect_the_local_match(3, bad_line); }

TEST(Network, AGuestThatIsKilledRejoinsInItsSeatAndFinishesTheMatch) {
  Peer host(hosting() + short_match(1) + Words{"--record", "match.replay"}, script_of(0));
  Peer first({"--join", host.address(), "--name", "Zoë", "--real-time"}, script_of(1));
  first.wait_for("Joined as player 1, at tick 0");
  first.process.send_signal(SIGKILL);
  host.wait_for("Zoë has lost the connection. A bot stands in.");
  const json stranger =
      Peer({"--join", host.address(), "--name", "Zoë", "--seat", "1", "--ticks", "0"}).result();
  EXPECT_EQ(stranger["summary"]["network"]["seat"], nullptr);
  const Relay relay(host.port(), bad_line);
  const json second = Peer(Words{"--join", relay.address(), "--name", "Zoë"} + machine_of(1), "",
                           {"XDG_DATA_HOME=" + first.folder.path().string()})
                          .result()["summary"];
  EXPECT_EQ(second["network"]["seat"], 1);
  EXPECT_GT(second["network"]["first_tick"], 0);
  EXPECT_EQ(second["finished"], true);
  EXPECT_GT(relay.longest(), 1000U);
  EXPECT_LE(relay.longest(), 1280U);
  EXPECT_EQ(host.result()["summary"]["hash"], second["hash"]);
  EXPECT_EQ(
      json::parse(run_muster(host.folder, {"replay", "match.replay", "--headless", "--json"}).output)["hash"],
      second["hash"]);
}

TEST(Network, AGuestThatIsToldToStopSaysGoodbyeAndItsRestartKeepsItsRecording) {
  Peer host(hosting() + short_match(1) + Words{"--real-time"});
  const support::Folder home;
  const Words joining{"--join", host.address(), "--record", home / "game.replay"};
  const Words same_player{"XDG_DATA_HOME=" + home.path().string()};
  Peer first(joining, "", same_player);
  first.wait_for("Joined as player 1");
  first.process.send_signal(SIGTERM);
  first.result(1);
  host.wait_for("has left. A bot stands in.");
  const std::string recorded = home.read("game.replay");

  Peer(joining + Words{"--ticks", "5"}, "", same_player).result();
  EXPECT_EQ(home.read("game.replay"), recorded);
  EXPECT_EQ(run_muster(home, {"replay", "game-2.replay", "--headless"}).status, 0);
}

TEST(Network, WhenTheHostDiesAGuestIsToldAndItsSaveCanBeHostedAgain) {
  Peer host(hosting() + short_match(1));
  Peer guest({"--join", host.address(), "--real-time", "--save", "left.save"});
  guest.wait_for("Joined");
  host.process.send_signal(SIGKILL);
  const json left = guest.result(1);
  EXPECT_TRUE(mentions(errors_of(left), {"connection to the host is lost", "the host is gone"}));

  Peer heir(hosting() + Words{"--load", guest.folder / "left.save", "--seat", "1", "--ticks", "0"});
  const json other = Peer({"--join", heir.address()}).result()["summary"];
  EXPECT_EQ(other["network"]["seat"], 0);
  EXPECT_EQ(other["hash"], left["summary"]["hash"]);
}

TEST(Network, ADesyncIsReportedWithItsTickAndBothStatesAreSavedEvenOnTheLastTick) {
  Peer host(hosting() + short_match(1), placing(1234, 0, 0, "archer"));
  const Forger forger(host.port(), R"(:"archer")", R"(:"ranger")");
  Peer guest({"--join", forger.address(), "--ticks", "1235"});
  const json result = guest.result(1);
  EXPECT_TRUE(mentions(errors_of(result), {"Desync at tick 1234", "first differ at", "Match"}));
  const auto hash_of = [&](const std::string& side) {
    return Peer({"--load", guest.folder / ("muster/desyncs/tick-1234-" + side + ".save"), "--ticks", "0"})
        .result()["summary"]["hash"];
  };
  EXPECT_EQ(hash_of("guest"), result["summary"]["hash"]);
  EXPECT_NE(hash_of("host"), hash_of("guest"));
  EXPECT_EQ(host.result(1)["summary"]["network"]["desyncs"], json{1234});
}

TEST(Network, AGuestCostsUnderTwoKilobytesASecondWhateverTheArmy) {
  for (const std::string army : {"0", "5000"}) {
    SCOPED_TRACE(army);
    Peer host(hosting() + Words{"--ticks", "540", "--set", "match.bots=['none', 'none']", "--set",
                                "battle.army=" + army});
    const Relay relay(host.port(), {});
    const json summary =
        Peer({"--join", relay.address(), "--real-time"}, placing(9, 1, 0, "grunt")).result()["summary"];
    EXPECT_EQ(summary["ticks"], 540);
    EXPECT_GT(summary["entities"], std::stoi(army));
    EXPECT_LT(static_cast<double>(relay.bytes()), 2000 * summary["network"]["seconds"].get<double>());
  }
}

TEST(Network, TheHostsSettingsRuleAndAGuestCommandsOnlyItsSeat) {
  Peer host(hosting() + Words{"--password", "acorn", "--set", "match.bots=['none', 'none']", "--set",
                              "units=[{id='imp'}]"});
  EXPECT_TRUE(mentions(errors_of(Peer({"--join", host.address()}).result(1)), {"needs a password"}));
  const json guest =
      Peer({"--join", host.address(), "--password", "acorn", "--set", "economy.start_gold=9999"},
           placing(1, 1, 0, "imp") + placing(2, 0, 0, "imp") +
               R"({"tick": 3, "do": "reload", "units": [{"id": "a"}]})")
          .result();
  EXPECT_TRUE(mentions(errors_of(guest), {"The host's settings rule"}));
  EXPECT_EQ(guest["players"][0]["grid"].size(), 0U);
  EXPECT_EQ(guest["players"][1]["grid"].size(), 1U);
  EXPECT_EQ(guest["summary"]["rejected"].size(), 2U);
  EXPECT_EQ(guest["summary"]["hash"], host.result()["summary"]["hash"]);
}

TEST(Network, AHostOnAllItsAddressesAnswersAtEachAndOnlyToItsJoinCode) {
  Peer host({"--host", "0", "--preset", "classic", "--ticks", "9"}, "", {on_odd_machine});
  constexpr std::string_view lead = "join code as their password: ";
  host.wait_for("Waiting for");
  const std::string errors = host.process.errors_so_far();
  const std::string code = errors.substr(errors.find(lead) + lead.size(), 9);
  const Words joining{"--join", "127.0.1.1:" + std::to_string(host.port())};
  EXPECT_TRUE(mentions(errors_of(Peer(joining).result(1)), {"needs a password or a join code"}));
  EXPECT_TRUE(
      mentions(errors_of(Peer(joining + Words{"--password", "guess"}).result(1)), {"password is wrong"}));
  EXPECT_EQ(Peer(joining, "", {"MUSTER_PASSWORD=" + code}).result()["summary"]["ticks"], 9);
  EXPECT_TRUE(mentions(errors_of(host.result()), {"turned away: the password is wrong"}));
}

TEST(Network, AHostTakesItsPasswordFromTheEnvironmentUnlessItIsOpen) {
  const Words environment{on_odd_machine, "MUSTER_PASSWORD=acorn"};
  const Words hosting_anywhere{"--host", "0", "--preset", "classic", "--ticks", "9"};
  const Peer closed(hosting_anywhere, "", environment);
  EXPECT_EQ(Peer({"--join", closed.address(), "--password", "acorn"}).result()["summary"]["ticks"], 9);
  const Peer open(hosting_anywhere + Words{"--open"}, "", environment);
  EXPECT_EQ(Peer({"--join", open.address()}).result()["summary"]["ticks"], 9);
}

TEST(Network, ANameThatIsNotKnownIsBadInput) {
  for (const char* option : {"--host", "--join"})
    EXPECT_TRUE(mentions(errors_of(Peer({option, "nowhere.test:7777"}, "", {on_odd_machine}).result(2)),
                         {"nowhere.test"}));
}

TEST(Network, AnIdThatOnlyARefusedReloadBringsIsRefusedAlikeEverywhere) {
  const std::string reload = R"({"tick": 1, "do": "reload", "units": [{"id": "ogre"}]})";
  Peer host(hosting() + Words{"--preset", "classic"}, placing(9, 0, 0, "grunt"));
  const json guest = Peer({"--join", host.address()}, reload + '\n' + placing(9, 1, 0, "ogre")).result();
  EXPECT_TRUE(mentions(guest["summary"]["rejected"].at(1)["reason"].get<std::string>(), {"no such unit"}));
  EXPECT_EQ(guest["summary"]["hash"], host.result()["summary"]["hash"]);
}

TEST(Network, MistakesAreNamedBeforeAnyoneIsCalled) {
  const auto refusal = [](const Words& arguments, const std::string& script = "") {
    return errors_of(Peer(arguments, script).result(2));
  };
  EXPECT_TRUE(mentions(refusal({"--host", "70000"}), {"--host", "port"}));
  EXPECT_TRUE(mentions(refusal({"--join", "7777"}), {"--join", "names no host"}));
  EXPECT_TRUE(mentions(refusal(hosting() + Words{"--seat", "2"}), {"seat 2", "0 to 1"}));
  EXPECT_TRUE(mentions(refusal({"--password", "x"}), {"--password", "network game"}));
  EXPECT_TRUE(mentions(refusal(hosting() + Words{"--open", "--password", "x"}), {"--password", "--open"}));

  const Peer host(hosting() + short_match(1));
  const Words joining{"--join", host.address()};
  EXPECT_TRUE(mentions(refusal(hosting() + joining), {"--join", "--host"}));
  EXPECT_TRUE(mentions(refusal(joining + Words{"--name", "a\tb"}), {"--name"}));
  EXPECT_TRUE(mentions(refusal(joining, "\n{\"tick\": 1, \"do\": \"plaice\"}"), {"script.jsonl:2", "place"}));
  EXPECT_TRUE(
      mentions(run_muster(host.folder, Words{"pills", "--headless"} + joining).errors, {"pills", "network"}));
  EXPECT_TRUE(
      mentions(errors_of(Peer({"--host", host.address()}).result(1)), {"cannot listen", host.address()}));
  EXPECT_FALSE(mentions(host.process.errors_so_far(), {"joined"}));
}

}  // namespace
}  // namespace app_test
