// What peers are not allowed, tried by guests that keep to the protocol and by ones that do not.
#include "engine/network/net/lockstep_fixture.hpp"
#include "network/net/command_filter.hpp"
#include "network/net/handshake.hpp"

namespace lockstep_test {
namespace {

class UntrustedPeers : public LockstepFixture {
 protected:
  /// Past the guest's own checks, on the connection that was made as the nth.
  void send_raw(const GuestMachine& guest, PeerId nth, const std::string& packet) {
    guest.session->link().send(nth, packet);
    run_for(0.5);
  }
};

TEST_F(UntrustedPeers, TheHandshakeNamesWhatDiffers) {
  open({.password = "acorn"});
  const auto failure_with = [&](const auto& change) {
    Identity identity = own.identity();
    change(identity);
    return invite({.password = "acorn"}, identity).failure();
  };
  EXPECT_TRUE(mentions(failure_with([](Identity& it) { ++it.protocol; }), {"test 1", "another version"}));
  EXPECT_TRUE(mentions(failure_with([](Identity& it) { it.program = "test 2"; }), {"test 1", "test 2"}));
  EXPECT_TRUE(mentions(failure_with([](Identity& it) { it.scene = "chess"; }), {"pushing", "chess"}));
  EXPECT_TRUE(mentions(failure_with([](Identity& it) { ++it.data; }), {"different rules or data"}));
  EXPECT_TRUE(mentions(invite().failure(), {"needs a password"}));
  EXPECT_TRUE(mentions(invite({.password = "Acorn"}).failure(), {"password is wrong"}));
  EXPECT_EQ(host->party().members.size(), 1U);
  EXPECT_EQ(invite({.password = "acorn"}).session->party().own_seat(), 1U);
}

TEST_F(UntrustedPeers, AProofHoldsNoPasswordAndFitsOneConnection) {
  const PeerOptions options{.password = "acorn"};
  const Hello hello = hello_for({{1}}, own.identity(), options);
  EXPECT_EQ(packet_of(hello).find("acorn"), std::string::npos);
  EXPECT_NE(hello.proof, hello_for({{2}}, own.identity(), options).proof);
}

TEST_F(UntrustedPeers, WhatAGuestShowsForItsSeatFitsOneMatch) {
  const PeerOptions options{.seat_key = "acorn"};
  const Hello hello = hello_for({{1}, 5}, own.identity(), options);
  EXPECT_EQ(packet_of(hello).find("acorn"), std::string::npos);
  EXPECT_EQ(hello.seat_secret, hello_for({{2}, 5}, own.identity(), options).seat_secret);
  EXPECT_NE(hello.seat_secret, hello_for({{1}, 6}, own.identity(), options).seat_secret);
}

TEST_F(UntrustedPeers, AHostThatOthersCanReachMakesAJoinCodeUnlessItIsOpenOrHasAPassword) {
  network.is_public = true;
  open();
  const std::string code = host->join_code();
  EXPECT_TRUE(mentions(invite().failure(), {"needs a password"}));
  EXPECT_EQ(invite({.password = code}).session->party().own_seat(), 1U);
  std::string shouted = code + ' ';
  for (char& letter : shouted) letter = static_cast<char>(std::toupper(letter));
  EXPECT_EQ(invite({.password = shouted}).failure(), "");
  EXPECT_TRUE(mentions(news, {"join code", code}));
  for (const PeerOptions& self :
       {PeerOptions{}, PeerOptions{.password = "acorn"}, PeerOptions{.open = true}}) {
    host.reset();
    open(self);
    EXPECT_NE(host->join_code(), code);
    EXPECT_EQ(host->join_code().empty(), self.open || !self.password.empty());
  }
  EXPECT_EQ(invite().failure(), "");
}

TEST_F(UntrustedPeers, APlayerWhoJoinsAndHangsAgainAndAgainCostsTheGameOnlySeconds) {
  const GuestMachine& honest = begin();
  const double began = network.now;
  for (int round = 0; round < 10; ++round) {
    GuestMachine& pest = invite({.seat_key = "his"});
    run_for(1);
    ASSERT_EQ(own.board().bots[2], 0U);
    pest.ticking = false;
    run_for(10);
    pest.session->leave();
  }
  EXPECT_GT(static_cast<double>(own.ticks()) / ticks_per_second, network.now - began - 5);
  expect_in_step({&honest});
}

TEST_F(UntrustedPeers, AGameAtFullSpeedKeepsToTheClockForALatecomerWhoNeverOpensIt) {
  guests_keep_time = false;
  open({});
  host->start();
  network.host_answers = false;
  GuestMachine& pest = invite();
  network.host_answers = true;
  while (host->party().members.size() == 1) run_for(0.001);
  pest.running = false;
  const std::uint64_t before = own.ticks();
  run_for(10);
  EXPECT_TRUE(host->in_real_time());
  EXPECT_GE(own.ticks(), before + 600);
}

TEST_F(UntrustedPeers, SnapshotsTakeLittleOfTheHostsTimeHoweverManyAsk) {
  open();
  host->start();
  run_for(1);
  network.seconds_a_snapshot = 0.4;
  const double began = network.now;
  for (int round = 0; round < 30; ++round) invite({.spectate = true}).session->leave();
  EXPECT_GT(static_cast<double>(own.ticks()) / ticks_per_second, 0.9 * (network.now - began));
}

TEST_F(UntrustedPeers, EachPeerRefusesItsOwnForbiddenCommands) {
  const GuestMachine& guest = begin();
  const GuestMachine& spectator = invite({.spectate = true});
  guest.game->send(Push{0});
  guest.game->send(HandOver{0, true});
  own.game->send(Cheat{});
  spectator.game->send(Push{2});
  run_for(1);
  ASSERT_EQ(guest.game->rejections().size(), 2U);
  EXPECT_TRUE(mentions(guest.game->rejections()[0].reason, {"another player's seat"}));
  EXPECT_EQ(guest.game->rejections()[1].reason, not_a_move);
  EXPECT_EQ(own.game->rejections().size(), 1U);
  EXPECT_EQ(spectator.game->rejections().size(), 1U);
  EXPECT_EQ(own.board().pushed, (std::vector<std::uint32_t>{0, 0, 0}));
}

TEST_F(UntrustedPeers, TheHostRefusesThemTooWhenAGuestSendsThemAnyway) {
  const GuestMachine& guest = begin();
  for (const std::string& text :
       {push_line(0, 0), push_line(0, 2), std::string(R"({"tick": 0, "do": "cheat"})"),
        std::string(R"({"tick": 0, "do": "hand_over", "seat": 0, "bot": true})"),
        std::string(R"({"tick": 0, "do": "edit_field", "component": "Board", "field": "mix", "value": 1})"),
        push_line(0, 1, 2)})
    send_raw(guest, 1, packet_of(PlayerCommand{false, text}));
  EXPECT_TRUE(mentions(news, {"A command from Ada was refused"}));
  EXPECT_EQ(own.board().pushed, (std::vector<std::uint32_t>{0, 2, 0}));
  EXPECT_EQ(own.board().bots[0], 0U);
  expect_in_step({&guest});
}

TEST_F(UntrustedPeers, CommandsAreRationedAndAFloodDropsItsSender) {
  const GuestMachine& guest = begin();
  const auto flood = [&](int count) {
    for (; count > 0; --count)
      guest.session->link().send(1, packet_of(PlayerCommand{false, push_line(0, 1)}));
    run_for(1);
  };
  flood(1000);
  EXPECT_EQ(own.board().pushed[1], 256U);
  expect_in_step({&guest});
  flood(5000);
  EXPECT_TRUE(mentions(guest.failure(), {"too many packets"}));
}

TEST_F(UntrustedPeers, LongMovesArriveWholeAndAreRationed) {
  const GuestMachine& guest = begin();
  std::string note;
  while (note.size() < 700'000) note += std::to_string(note.size());
  for (int count = 0; count < 3; ++count) guest.game->send(Push{1, 1, note});
  guest.game->send(Push{1, 1, std::string(max_move_bytes, 'x')});
  guest.game->send(Push{1, 10});
  run_for(1);
  EXPECT_EQ(own.board().pushed[1], 12U);
  ASSERT_EQ(guest.game->rejections().size(), 2U);
  EXPECT_TRUE(mentions(guest.game->rejections()[0].reason, {"too many long commands"}));
  EXPECT_TRUE(mentions(guest.game->rejections()[1].reason, {"too long"}));
  expect_in_step({&guest});

  for (std::size_t sent = 0; sent <= max_move_bytes; sent += move_part_bytes)
    guest.session->link().send(1, packet_of(MovePart{std::string(move_part_bytes, ' ')}));
  run_for(1);
  EXPECT_TRUE(mentions(guest.failure(), {"malformed packet"}));
}

TEST_F(UntrustedPeers, AFloodOfPartsOfMovesDropsItsSender) {
  const GuestMachine& guest = begin();
  for (int part = 0; part < 40'000; ++part) guest.session->link().send(1, packet_of(MovePart{}));
  run_for(1);
  EXPECT_TRUE(mentions(guest.failure(), {"too many packets"}));
}

TEST_F(UntrustedPeers, AMalformedPacketDropsItsSenderAndNobodyElse) {
  const GuestMachine& honest = begin();
  PeerId nth = 1;
  for (const std::string& packet :
       {std::string(), std::string("\xff"), std::string(2000, '\x02'), packet_of(SeatRequest{}) + "more",
        packet_of(PlayerCommand{false, "{"}), packet_of(PlayerCommand{false, push_line(0, 7)}),
        packet_of(PlayerCommand{false, std::string(300, ' ') + push_line(0, 2)}), packet_of(Hello{}),
        packet_of(Progress{1'000'000, 1'000'001}), packet_of(DesyncNotice{1'000'000})}) {
    const GuestMachine& sender = invite();
    send_raw(sender, ++nth, packet);
    EXPECT_TRUE(mentions(sender.failure(), {"malformed packet"})) << "connection " << nth;
  }
  EXPECT_EQ(host->party().members.size(), 2U);
  expect_in_step({&honest});
}

TEST_F(UntrustedPeers, AGuestTakesNoDebugCommandFromItsHost) {
  const GuestMachine& guest = begin();
  expect_in_step({&guest});
  const std::string cheat = guest.game->commands().make(guest.ticks(), Cheat{}).text();
  host->link().send(1, packet_of(TickBatch{1, {{{cheat}, 0}}}));
  run_for(1);
  EXPECT_TRUE(mentions(guest.failure(), {"the host sent a malformed packet"}));
  EXPECT_EQ(guest.hash(), own.hash());
}

TEST_F(UntrustedPeers, TheNumberOfPeersIsLimited) {
  open();
  while (guests.size() + 1 < max_peers) EXPECT_EQ(invite().failure(), "");
  EXPECT_TRUE(mentions(invite().failure(), {"the game is full"}));
}

}  // namespace
}  // namespace lockstep_test
