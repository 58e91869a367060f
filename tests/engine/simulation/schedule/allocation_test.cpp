#include "muster/spatial/neighbour_index.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "support/allocations.hpp"

namespace muster::allocation_test {
namespace {

using namespace samples;

struct Grid : NeighbourIndex {};
MUSTER_DERIVED(Grid);

void wander(Mixed& mixed, Random random) { mixed.at = random.inside({{0, 0}, {100, 100}}); }

void index_all(Write<Grid> grid, Query<const Mixed&> all, Workers workers) {
  grid->rebuild(workers, all, [](const Mixed& mixed) { return Placement{mixed.at, 2}; });
}

// Silent at first, so the first message of all falls in a counted tick.
void give(const Mixed& mixed, Tick tick, Read<Grid> grid, Outbox<Gift> gifts) {
  if (tick > 4) gifts.send(grid->nearest(mixed.at + Vec2{1, 0}, 2), {1});
}

void accept(Inbox<Gift> gifts, Events<Noted> events) { events.emit({gifts[0].amount}); }

void renew(Entity self, const Mixed& mixed, Random random, Commands commands) {
  if (random.below(50) != 0) return;
  commands.destroy(self);
  commands.create(mixed);
}

TEST(Allocations, AreCountedInEveryFormAndOnEveryThread) {
  detail::AlignedBytes aligned;
  std::string text;
  EXPECT_EQ(support::allocations_in([&] { aligned = detail::allocate_aligned(64); }), 1U);
  EXPECT_EQ(support::allocations_in([&] { text.resize(1000); }), 1U);
  for (const support::Machine& machine : support::quiet_machines()) {
    std::vector<std::string> texts(100);
    const auto grow = [&](std::size_t task) { texts[task].resize(1000); };
    EXPECT_GE(support::allocations_in([&] { machine.executor->run(texts.size(), grow); }), texts.size());
  }
}

TEST(Allocations, ASteadyTickMakesNone) {
  Schedule schedule;
  schedule.add<wander>("wander").add<index_all>("index").add<give>("give").add<accept>("accept").add<renew>(
      "renew");
  for (const support::Machine& machine : support::quiet_machines()) {
    Simulation simulation(schedule, *machine.executor, options_for(machine));
    simulation.world().create_many(3072, Mixed{});  // whole chunks, so the count wavers at the end of one
    const auto run = [&](int ticks) {
      for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    };
    run(2);
    EXPECT_EQ(support::allocations_in([&] { run(10); }), 0U) << machine.name;
    EXPECT_GT(noted_in(simulation).size(), 1000U);
  }
}

void flicker(Tick tick, Commands commands) {
  tick % 2 == 0 ? commands.disable_all<Heat>() : commands.enable_all<Heat>();
  commands.destroy_all<With<Marked>>();
  commands.create(Marked{});
  tick % 2 == 0 ? commands.set_all<Mixed>(Packed{}) : commands.remove_all<Packed>();
}

void warm(Heat& heat) { ++heat.degrees; }

TEST(Allocations, NorDoSwitchingAndSmallChangesByQuery) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<flicker>("flicker").add<warm>("warm"), executor);
  simulation.world().create_many(200'000, Heat{});
  simulation.world().create_many(500, Mixed{});
  const auto run = [&] {
    for (int tick = 0; tick < 4; ++tick) simulation.tick();
  };
  run();
  EXPECT_EQ(support::allocations_in(run), 0U);
}

}  // namespace
}  // namespace muster::allocation_test
