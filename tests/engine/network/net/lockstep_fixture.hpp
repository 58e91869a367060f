// A host and its guests in one process, playing a small scene.
#pragma once

#include <list>

#include <gtest/gtest.h>

#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"
#include "muster/playback/save.hpp"

#include "engine/network/net/fake_network.hpp"
#include "network/net/limits.hpp"
#include "support/errors.hpp"

namespace lockstep_test {

using support::mentions;

struct Board {
  std::vector<std::uint32_t> pushed;     ///< By each seat.
  std::vector<std::uint64_t> pushed_at;  ///< The tick of its last push.
  std::vector<std::uint32_t> bots;
  std::uint64_t mix = 0;  ///< Depends on the order of everything.
};
MUSTER_SINGLETON(Board, pushed, pushed_at, bots, mix);

struct Push {
  static constexpr std::string_view name = "push";
  std::uint32_t seat = 0;
  std::uint32_t by = 1;
  std::string note = "-";
};

struct Cheat {
  static constexpr std::string_view name = "cheat";
};

inline void stir(World& world, Random random) { world.singleton<Board>().mix += random.bits(); }

/// Three seats, of which the last is a bot's.
struct Pushing : Scene {
  void add_systems(Schedule& schedule) const override { schedule.add<stir>("stir"); }

  void add_commands(CommandTable& table) const override {
    table.add<Push>(
        "",
        [](Form& form, Push& push) {
          form.required("seat", push.seat, Whole{0, 2}, "");
          form.field("by", push.by, Whole{0, 1000}, "");
          form.field("note", push.note, Text{2 * max_move_bytes}, "");
        },
        [this](World& world, const Push& push, Random /*random*/) -> Refusal {
          auto& board = world.singleton<Board>();
          board.pushed[push.seat] += push.by + error;
          board.pushed_at[push.seat] = world.singleton<Clock>().tick;
          board.mix = board.mix * 31 + push.seat +
                      hash_bytes(push.note.data(), push.note.size()) * (push.note.size() - 1);
          return {};
        });
    table.by_seat(&Push::seat);
    table.add<Cheat>(
        "", [](Form& /*form*/, Cheat& /*cheat*/) {},
        [](World& world, const Cheat& /*cheat*/, Random /*random*/) -> Refusal {
          world.singleton<Board>().pushed[1] = 999;
          return {};
        });
    add_hand_over(table, [](World& world, const HandOver& command) -> Refusal {
      if (command.seat > 2) return "there is no such seat";
      world.singleton<Board>().bots[command.seat] = command.bot ? 1 : 0;
      return {};
    });
  }

  void populate(World& world, Random /*random*/) const override {
    world.set_singleton(Board{{0, 0, 0}, {0, 0, 0}, {0, 0, 1}});
  }

  std::vector<Seat> seats(const World& world) const override {
    std::vector<Seat> all(3);
    for (std::size_t seat = 0; seat < all.size(); ++seat)
      all[seat] = {"Pushers", world.singleton<Board>().bots[seat] != 0 ? "idle" : ""};
    return all;
  }

  std::uint32_t error = 0;  ///< Makes this copy of the rules go wrong.
};

inline std::string push_line(std::uint64_t tick, std::uint32_t seat, std::uint32_t by = 1) {
  return R"({"tick": )" + std::to_string(tick) + R"(, "do": "push", "seat": )" + std::to_string(seat) +
         R"(, "by": )" + std::to_string(by) + "}\n";
}

struct Machine {
  const Board& board() const { return game->world().singleton<Board>(); }
  std::uint64_t ticks() const { return game ? game->ticks_run() : 0; }
  std::uint64_t hash() const { return game->world().hash(); }
  Origin origin() { return origin_of(scene, "pushing", "test 1"); }
  Identity identity() const { return identity_of(scene, "pushing", "test 1"); }

  Pushing scene;
  InlineExecutor executor;
  std::unique_ptr<Game> game;
  std::string script;
};

struct GuestMachine : Machine {
  void step(double& now) {
    if (!running) return;
    session->poll();
    if (std::optional<Opening> opening = session->take_opening()) {
      now += seconds_to_open;
      const bool fresh = opening->save.empty();
      auto next = std::make_unique<Game>(scene, executor, SimulationOptions{opening->seed},
                                         fresh ? Game::Start::populated : Game::Start::empty);
      if (!fresh) load_save(*next, Recording(opening->save, "the host's game", FileKind::save));
      next->send_script(script, "a script");
      session->follow(*next, origin());
      game = std::move(next);
    }
    while (ticking && session->prepare_tick()) {
      game->tick();
      session->confirm_tick();
    }
  }

  std::string failure() const { return session->failure().value_or(""); }

  std::unique_ptr<Guest> session;
  bool running = true;
  bool ticking = true;
  double seconds_to_open = 0;
};

/// The host runs a tick in each step, a sixtieth of a second, until `last_tick`.
class LockstepFixture : public testing::Test {
 protected:
  void open(const PeerOptions& self = {.real_time = true}) {
    own.game = std::make_unique<Game>(own.scene, own.executor, SimulationOptions{7});
    own.game->send_script(own.script, "a script");
    host = std::make_unique<Host>(network.make_link(0), *own.game, own.origin(), self);
  }

  GuestMachine& invite(PeerOptions options = {}, const std::optional<Identity>& identity = {}) {
    GuestMachine& guest = guests.emplace_back();
    options.real_time = guests_keep_time;
    guest.session = std::make_unique<Guest>(network.make_link(guests.size()),
                                            identity.value_or(guest.identity()), options);
    run_for(1);
    return guest;
  }

  /// With one guest, in seat 1.
  GuestMachine& begin() {
    open();
    GuestMachine& guest = invite({.name = "Ada", .seat_key = "hers"});
    host->start();
    run_for(1);
    return guest;
  }

  void run_for(double seconds) {
    for (const double end = network.now + seconds; network.now < end;) {
      network.now += 1.0 / ticks_per_second;
      if (host) step_host();
      for (GuestMachine& guest : guests) guest.step(network.now);
    }
  }

  /// Stops the host, and expects these guests to arrive at its state.
  void expect_in_step(std::initializer_list<const GuestMachine*> these) {
    last_tick = own.ticks();
    run_for(2);
    for (const GuestMachine* guest : these) {
      EXPECT_EQ(guest->failure(), "");
      ASSERT_EQ(guest->ticks(), own.ticks());
      EXPECT_EQ(guest->hash(), own.hash());
    }
  }

  FakeNetwork network;
  Machine own;
  std::unique_ptr<Host> host;
  std::list<GuestMachine> guests;
  std::string news;  ///< The host's.
  std::uint64_t last_tick = UINT64_MAX;
  bool guests_keep_time = true;

 private:
  void step_host() {
    host->poll();
    for (const std::string& line : host->take_news()) news += line + '\n';
    if (own.ticks() == last_tick || !host->prepare_tick()) return;
    own.game->tick();
    host->confirm_tick();
  }
};

}  // namespace lockstep_test
