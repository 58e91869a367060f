#include "muster/navigation/agent.hpp"
#include "muster/playback/save.hpp"
#include "muster/scene/state_check.hpp"

#include "support/errors.hpp"

namespace muster::tick_rate_test {
namespace {

struct Watch {
  float by_system = 0;
  float by_loop = 0;
  float by_every = 0;
};
MUSTER_COMPONENT(Watch, by_system, by_loop, by_every);

struct Spot {
  Vec2 at;
};
MUSTER_COMPONENT(Spot, at);

void count_time(Watch& watch, Dt dt) { watch.by_system += dt; }
void count_seldom(Watch& watch, Dt dt) { watch.by_every += dt; }
void count_in_loop(Query<Watch&> watches) {
  watches.each([](Watch& watch, Dt dt) { watch.by_loop += dt; });
}

struct Paced : Scene {
  explicit Paced(int per_second) : rate(per_second) {}

  int tick_rate() const override { return rate; }
  void add_systems(Schedule& schedule) const override {
    schedule.add<count_time>("time").add<count_in_loop>("loop").add<count_seldom>("seldom").every(5);
  }
  void populate(World& world, Random /*random*/) const override { world.create(Watch{}); }
  Refusal check(const World& world) const override {
    return StateCheck::run(world, [](StateCheck& check) { check.kind<Watch>(); });
  }

  int rate;
};

TEST(TickRate, EveryKindOfDtFollowsIt) {
  InlineExecutor executor;
  for (const int rate : {20, 60, 240}) {
    const Paced scene(rate);
    Game game(scene, executor);
    for (int tick = 0; tick < to_ticks(2, rate); ++tick) game.tick();
    const auto watch = game.world().get<Watch>(game.world().nth<Watch>(0));
    for (const float seconds : {watch.by_system, watch.by_loop, watch.by_every})
      EXPECT_NEAR(seconds, 2, 1e-4) << rate;
  }
  EXPECT_THROW(Game(Paced(0), executor), Misuse);
}

TEST(TickRate, ASaveKeepsItsOwnWhateverTheSceneSaysLater) {
  InlineExecutor executor;
  for (const auto& [before, now] : {std::pair{20, 60}, {60, 20}}) {
    Paced old_scene(before);
    const Paced new_scene(now);
    Game played(old_scene, executor);
    Game loaded(new_scene, executor, {}, Game::Start::empty);
    load_save(loaded,
              Recording(save_bytes(played, origin_of(old_scene, "paced", "test")), "", FileKind::save));
    played.tick();
    loaded.tick();
    EXPECT_EQ(loaded.world().tick_rate(), before);
    EXPECT_EQ(loaded.world().hash(), played.world().hash());
  }
}

TEST(TickRate, ACrowdFindsItsWayAsSoonAtTwentyAsAtSixty) {
  InlineExecutor executor;
  for (const int rate : {20, 60}) {
    Simulation simulation(Schedule().add<navigate<&Spot::at>>("navigate"), executor);
    World& world = simulation.world();
    world.set_singleton(muster::TickRate{rate});
    world.set_singleton(NavGrid::open(60, 30)).fill({{30, 0}, {31, 22}}, NavCell::wall);
    GridBox{{2, 2}, {12, 12}}.each([&](GridCell cell) {
      world.create(Spot{world.singleton<NavGrid>().centre_of(cell)},
                   NavAgent{.speed = 5, .goal = NavGoal::point({50, 8})});
    });
    for (int tick = 0; tick < to_ticks(22, rate); ++tick) simulation.tick();
    world.each([&](Spot spot) { EXPECT_LT(length(spot.at - Vec2{50, 8}), 8) << rate; });
  }
}

}  // namespace
}  // namespace muster::tick_rate_test
