// A host and a guest play one game over loopback, without the runner. They would usually be two programs.
#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"
#include "muster/playback/save.hpp"

#include "expect.hpp"

using namespace muster;

struct Scores {
  std::array<std::uint32_t, 2> points{};
  std::array<std::uint32_t, 2> has_bot{};
};
MUSTER_SINGLETON(Scores, points, has_bot);

struct Score {
  static constexpr std::string_view name = "score";
  std::uint32_t player = 0;
};

void play_bots(Write<Scores> scores, Random random) {
  for (std::size_t seat = 0; seat < 2; ++seat)
    scores->points[seat] += scores->has_bot[seat] * random.below(2);
}

struct Duel : Scene {
  void add_systems(Schedule& schedule) const override { schedule.add<play_bots>("play_bots"); }
  void populate(World& world, Random /*random*/) const override { world.set_singleton(Scores{}); }

  void add_commands(CommandTable& table) const override {
    const auto fields = [](Form& form, Score& move) {
      form.required("player", move.player, Whole{0, 1}, "Who scores.");
    };
    const auto apply = [](World& world, const Score& move, Random /*random*/) -> Refusal {
      ++world.singleton<Scores>().points[move.player];
      return {};
    };
    table.add<Score>("Scores a point.", fields, apply).by_seat(&Score::player);
    add_hand_over(table, [](World& world, const HandOver& command) -> Refusal {
      if (command.seat > 1) return "there is no such seat";
      world.singleton<Scores>().has_bot[command.seat] = command.bot ? 1 : 0;
      return {};
    });
  }

  std::vector<Seat> seats(const World& world) const override {
    const auto& has_bot = world.singleton<Scores>().has_bot;
    return {{"Left", has_bot[0] != 0 ? "random" : ""}, {"Right", has_bot[1] != 0 ? "random" : ""}};
  }
};

constexpr std::uint64_t last_tick = 120;

void run_ticks(net::Session& session, Game& game) {
  while (game.ticks_run() < last_tick && session.prepare_tick()) {
    game.tick();
    session.confirm_tick();
  }
}

int main() {
  Duel duel;
  InlineExecutor executor;
  const Origin origin = origin_of(duel, "duel", "example 1");

  Game hosted(duel, executor, {.seed = 7});
  net::Address address{"127.0.0.1", 0};  // `listen` replaces the 0 with a free port
  net::Host host(net::listen(address), hosted, origin, {.name = "Ada"});

  std::unique_ptr<Game> joined;  // made when the host starts
  net::Guest guest(net::link_to(address), net::identity_of(duel, "duel", "example 1"), {.name = "Ben"});

  const auto guest_is_done = [&] { return guest.failure() || (joined && joined->ticks_run() == last_tick); };
  while (!guest_is_done() && host.link().now() < 30) {
    host.poll();
    if (host.is_full()) host.start();
    run_ticks(host, hosted);

    guest.poll();
    if (const std::optional<net::Opening> opening = guest.take_opening()) {
      // A guest that joins late, or reconnects, gets a save. A scene that has settings must also be
      // configured.
      const bool late = !opening->save.empty();
      auto game = std::make_unique<Game>(duel, executor, SimulationOptions{.seed = opening->seed},
                                         late ? Game::Start::empty : Game::Start::populated);
      if (late) load_save(*game, Recording(opening->save, "the host's game", FileKind::save));
      guest.follow(*game, origin);
      joined = std::move(game);
      joined->send(Score{1});  // it goes to the host, and comes back in a tick
    }
    if (joined) run_ticks(guest, *joined);
    guest.link().wait(0.005);
  }

  expect(joined && joined->ticks_run() == last_tick, "the guest has run all of the host's ticks");
  expect(hosted.world().singleton<Scores>().points[1] == 1, "the guest's move has reached the host");
  expect(joined->world().hash() == hosted.world().hash(), "the two worlds have the same hash");
}
