#include "muster/persist/saved_world.hpp"

#include "engine/network/net/lockstep_fixture.hpp"

namespace lockstep_test {
namespace {

using Lockstep = LockstepFixture;
using Counts = std::vector<std::uint32_t>;

TEST_F(Lockstep, GuestsTakeOpenSeatsThenBotsSeatsAndThenWatch) {
  open();
  EXPECT_FALSE(host->is_full());
  EXPECT_EQ(invite().session->party().own_seat(), 1U);
  EXPECT_TRUE(host->is_full());
  EXPECT_EQ(invite({.spectate = true}).session->party().own_seat(), std::nullopt);
  EXPECT_EQ(invite().session->party().own_seat(), 2U);
  EXPECT_EQ(invite({.seat = 0}).session->party().own_seat(), std::nullopt);
  EXPECT_EQ(host->party().own_seat(), 0U);
  EXPECT_EQ(host->party().members.back().name, "Guest 4");
}

TEST_F(Lockstep, TheLobbyKnowsWhichPlayersAreReady) {
  open();
  const GuestMachine& guest = invite({.ready = false});
  invite({.spectate = true, .ready = false});
  for (const bool ready : {false, true, false}) {
    guest.session->set_ready(ready);
    run_for(1);
    EXPECT_EQ(host->party().all_ready(), ready);
    EXPECT_EQ(guest.session->party().all_ready(), ready);
  }
}

TEST_F(Lockstep, ChatReachesEveryoneUnderItsSendersNameAndAFloodIsCut) {
  open();
  const GuestMachine& guest = invite({.name = "Ben"});
  guest.session->say(" {} שלום ");
  run_for(1);
  host->start();
  host->say("go");
  run_for(1);
  for (const Party* party : {&host->party(), &guest.session->party()}) {
    ASSERT_EQ(party->chat.size(), 2U);
    EXPECT_EQ(party->chat[0].name + '|' + party->chat[0].text + '|' + party->chat[1].name,
              "Ben|{} שלום|Host");
  }
  for (int line = 0; line < 100; ++line) guest.session->say("spam");
  run_for(1);
  EXPECT_EQ(host->party().lines_said, 12U);
  for (const std::string& bad : {std::string("a\nb"), std::string("\xff"), std::string(241, 'x')})
    EXPECT_THROW(guest.session->say(bad), InputError);
  expect_in_step({&guest});
}

TEST_F(Lockstep, SeatsChangeOnlyInTheLobbyAndBotsTakeTheEmptyOnes) {
  open();
  const GuestMachine& guest = invite();
  guest.session->sit(0);
  run_for(1);
  EXPECT_EQ(guest.session->party().own_seat(), 1U);
  guest.session->sit(2);
  run_for(1);
  host->start();
  guest.session->sit(1);
  run_for(1);
  EXPECT_EQ(guest.session->party().own_seat(), 2U);
  EXPECT_EQ(own.board().bots, (Counts{0, 1, 0}));
  expect_in_step({&guest});
}

TEST_F(Lockstep, ScriptsTakeEffectAtTheirTicksAsInALocalGameWhateverTheDelay) {
  network.delay = 0.4;
  own.script = push_line(0, 0) + push_line(200, 0, 5);
  open();
  GuestMachine& guest = invite();
  guest.script = push_line(200, 1, 3) + push_line(0, 1);
  run_for(3);
  host->start();
  last_tick = 300;
  run_for(12);
  expect_in_step({&guest});

  Game local(own.scene, own.executor, {7});
  local.send_script(own.script + guest.script, "both");
  while (local.ticks_run() < 300) local.tick();
  EXPECT_EQ(own.hash(), local.world().hash());
  EXPECT_EQ(own.board().pushed, (Counts{6, 4, 0}));
}

TEST_F(Lockstep, InputDelayFollowsTheRoundTrip) {
  GuestMachine& guest = begin();
  for (const double delay : {0.01, 0.3, 0.1}) {
    network.delay = delay;
    run_for(10);
    const std::uint64_t given_at = guest.ticks();
    guest.game->send(Push{1});
    run_for(2);
    const double waited = static_cast<double>(guest.board().pushed_at[1] - given_at) / ticks_per_second;
    EXPECT_NEAR(waited, 2 * delay + 0.08, 0.1);
    EXPECT_NEAR(guest.session->party().input_delay_ms / 1000, waited, 0.15);
  }
  EXPECT_EQ(own.board().pushed[1], 3U);
}

TEST_F(Lockstep, ALatecomerStartsFromASnapshotAndTakesOverFromTheBot) {
  const GuestMachine& first = begin();
  first.game->send(Push{1, 9});
  run_for(5);
  const GuestMachine& late = invite();
  run_for(1);
  EXPECT_EQ(late.game->jumps(), 1U);
  late.game->send(Push{2, 4});
  run_for(1);
  EXPECT_EQ(own.board().bots, (Counts{0, 0, 0}));
  EXPECT_EQ(own.board().pushed, (Counts{0, 9, 4}));
  expect_in_step({&first, &late});
}

TEST_F(Lockstep, ABotStandsInUntilAGuestHasReconnected) {
  const GuestMachine& guest = begin();
  network.host_answers = false;
  network.cut(1);
  run_for(6);
  EXPECT_TRUE(mentions(news, {"Ada has lost the connection. A bot stands in."}));
  EXPECT_EQ(own.board().bots, (Counts{0, 1, 1}));
  network.host_answers = true;
  run_for(3);
  EXPECT_EQ(own.board().bots, (Counts{0, 0, 1}));
  expect_in_step({&guest});
}

TEST_F(Lockstep, ASeatComesBackOnlyToWhoeverHasItsSecret) {
  GuestMachine* owner = &begin();
  std::size_t owners_end = 1;
  EXPECT_EQ(invite({.name = "Ada", .seat = 1}).session->party().own_seat(), 2U);
  for (const bool lost : {true, false}) {
    if (lost) {
      network.cut(owners_end);
      owner->running = false;
    } else {
      owner->session->leave();
    }
    for (const double wait : {0.0, 3 * connect_timeout}) {
      run_for(wait);
      EXPECT_EQ(invite({.name = "Ada", .seat = 1}).session->party().own_seat(), std::nullopt);
      EXPECT_EQ(invite({.name = "Bo", .seat = 1, .seat_key = "hers"}).session->party().own_seat(),
                std::nullopt);
    }
    owner = &invite({.name = "Ada", .seat_key = "hers"});
    owners_end = guests.size();
    run_for(1);
    EXPECT_EQ(owner->session->party().own_seat(), 1U);
  }
}

TEST_F(Lockstep, APlayerWhoComesBackGetsTheirOwnSeatBeforeAnyOther) {
  open();
  const GuestMachine& guest = invite({.seat = 2, .seat_key = "hers"});
  host->start();
  run_for(1);
  guest.session->leave();
  EXPECT_EQ(invite({.seat_key = "hers"}).session->party().own_seat(), 2U);
}

TEST_F(Lockstep, NoSeatIsKeptForAGuestWhoWasRemoved) {
  const GuestMachine& guest = begin();
  host->remove(guest.session->party().self);
  EXPECT_EQ(invite({.seat = 1}).session->party().own_seat(), 1U);
}

TEST_F(Lockstep, AGuestWhoseHostIsLostJoinsNoOtherGameAtThatAddress) {
  const GuestMachine& guest = begin();
  network.cut(1);
  host.reset();
  open();
  run_for(3);
  EXPECT_TRUE(mentions(guest.failure(), {"the host is gone", "another game"}));
  EXPECT_GT(guest.ticks(), 0U);
  EXPECT_EQ(host->party().members.size(), 1U);
}

TEST_F(Lockstep, ABotTakesOverAtTheTickWhereAGuestMeansToLeave) {
  open();
  GuestMachine& guest = invite();
  guest.script = push_line(99, 1) + push_line(100, 1);
  guest.session->leave_at(100);
  host->start();
  last_tick = 101;
  run_for(4);
  EXPECT_TRUE(guest.session->has_left());
  EXPECT_EQ(guest.ticks(), 100U);
  EXPECT_EQ(own.board().pushed, (Counts{0, 1, 0}));
  EXPECT_EQ(own.board().bots, (Counts{0, 1, 1}));
}

TEST_F(Lockstep, AGuestThatIsTooSlowToOpenTheGameStopsReconnecting) {
  open();
  invite().seconds_to_open = silence_timeout + 1;
  host->start();
  run_for(1);
  network.cut(1);
  EXPECT_THROW(run_for(20), InputError);
}

TEST_F(Lockstep, AGuestTriesToConnectForTenSeconds) {
  network.host_answers = false;
  const GuestMachine& early = invite();
  run_for(8.5);
  EXPECT_EQ(early.failure(), "");
  const GuestMachine& later = invite();
  EXPECT_TRUE(mentions(early.failure(), {"no host has answered in 10 seconds"}));
  open();
  network.host_answers = true;
  run_for(2);
  EXPECT_EQ(later.session->party().phase, Party::Phase::lobby);
}

TEST_F(Lockstep, GuestsRunToTheHostsLastTickWhenItLeaves) {
  GuestMachine& guest = begin();
  guest.ticking = false;
  run_for(1);
  host->leave();
  run_for(1);
  EXPECT_FALSE(host->has_left());
  guest.ticking = true;
  expect_in_step({&guest});
  EXPECT_TRUE(host->has_left());
  EXPECT_TRUE(guest.session->has_left());
}

TEST_F(Lockstep, APlayerWhoFallsBehindIsWaitedForAndThenDropped) {
  GuestMachine& guest = begin();
  guest.ticking = false;
  run_for(5);
  const std::uint64_t stopped_at = own.ticks();
  EXPECT_TRUE(guest.session->party().members[1].awaited);
  run_for(5);
  EXPECT_EQ(own.ticks(), stopped_at);
  run_for(10);
  EXPECT_TRUE(mentions(guest.failure(), {"could not keep up"}));
  EXPECT_GT(own.ticks(), stopped_at);
}

TEST_F(Lockstep, NobodyWaitsForASpectator) {
  begin();
  GuestMachine& spectator = invite({.spectate = true});
  spectator.ticking = false;
  const std::uint64_t before = own.ticks();
  run_for(30);
  EXPECT_GE(own.ticks(), before + 1800);
  spectator.ticking = true;
  expect_in_step({&spectator});
}

TEST_F(Lockstep, ADesyncIsFoundAtItsTickWithBothStatesAndTheOthersPlayOn) {
  own.script = push_line(700, 0);
  GuestMachine& stray = begin();
  const GuestMachine& sound = invite();
  stray.scene.error = 1;
  run_for(14);
  EXPECT_TRUE(mentions(stray.failure(), {"desync at tick 700"}));
  const std::vector<Desync> found = stray.session->take_desyncs();
  ASSERT_EQ(found.size(), 1U);
  const auto state = [](const std::string& bytes) {
    const Recording save(bytes, "a state", FileKind::save);
    EXPECT_EQ(save.last_tick(), 701U);
    return save.state_at(save.keyframes().front());
  };
  EXPECT_TRUE(
      mentions(to_text(first_difference(state(found[0].host_save), state(found[0].guest_save)).value()),
               {"Board.pushed"}));
  EXPECT_EQ(host->first_desync(), 700U);
  EXPECT_EQ(host->take_desyncs().at(0).host_save, found[0].host_save);
  expect_in_step({&sound});
}

}  // namespace
}  // namespace lockstep_test
