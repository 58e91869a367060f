#include "muster/spatial/spatial_order.hpp"

#include "muster/persist/snapshot.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::spatial_order_test {
namespace {

using namespace samples;

constexpr std::uint32_t crowd = 12'000;
constexpr int sweep = 256;

std::vector<Entity> scatter(World& world, Box ground = {{-100, -100}, {100, 100}}) {
  Random random(1, 0, 0, 0);
  std::vector<Entity> all = create_counted(world, crowd, Mixed{}, Heat{});
  world.each([&](Count count, Mixed& mixed) { mixed = {count.value, random.inside(ground)}; });
  return all;
}

/// The mean distance from a row to the next: about 100 at random, and about 3 at best.
float mean_step(const World& world) {
  float total = 0;
  Vec2 last;
  world.each([&](Ordinal place, const Mixed& mixed) {
    if (place > 0) total += length(mixed.at - last);
    last = mixed.at;
  });
  return total / static_cast<float>(world.count<Mixed>());
}

std::vector<Entity> order_in(const World& world) {
  std::vector<Entity> order;
  world.each([&](Entity entity, With<Mixed> /*sorted*/) { order.push_back(entity); });
  return order;
}

void expect_whole(const World& world, std::span<const Entity> all) {
  std::size_t right = 0;
  world.each([&](Entity entity, Count count, const Mixed& mixed) {
    right +=
        entity == all[count.value] && mixed.wide == count.value && world.get<Mixed>(entity) == mixed ? 1 : 0;
  });
  EXPECT_EQ(right, world.count<Mixed>());
}

Schedule ordering() { return Schedule().add<keep_in_spatial_order<&Mixed::at>>("order"); }

void run(Simulation& simulation, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) simulation.tick();
}

TEST(SpatialOrder, OneSweepSortsACrowdAlikeOnEveryMachineAndKeepsEveryValue) {
  play_everywhere(ordering(), [](Simulation& simulation) {
    const std::vector<Entity> all = scatter(simulation.world());
    ASSERT_GT(mean_step(simulation.world()), 90);
    run(simulation, sweep);
    EXPECT_LT(mean_step(simulation.world()), 4);
    expect_whole(simulation.world(), all);
  });
}

TEST(SpatialOrder, ATickMovesTwoSlicesAtMostAndASortedCrowdIsLeftAlone) {
  InlineExecutor executor;
  Simulation simulation(ordering(), executor);
  scatter(simulation.world());
  const auto rows_moved_by = [&](int ticks) {
    const std::vector<Entity> before = order_in(simulation.world());
    run(simulation, ticks);
    std::size_t moved = 0;
    simulation.world().each([&](Ordinal place, Entity entity) { moved += entity != before[place] ? 1 : 0; });
    return moved;
  };
  const std::size_t moved = rows_moved_by(1);
  EXPECT_GT(moved, crowd / sweep);
  EXPECT_LE(moved, 2 * (crowd / sweep + 1));
  put_in_spatial_order<&Mixed::at>(simulation.world());
  EXPECT_LT(mean_step(simulation.world()), 4);
  EXPECT_EQ(rows_moved_by(sweep), 0U);
}

TEST(SpatialOrder, MendsWhatDeathsHaveMixedUpAlsoWhenItRunsEveryOtherTick) {
  InlineExecutor executor;
  Simulation simulation(ordering().every(2), executor);
  const std::vector<Entity> all = scatter(simulation.world(), {{5000, -9000}, {5200, -8800}});
  put_in_spatial_order<&Mixed::at>(simulation.world());
  simulation.world().destroy(std::span(all).first(crowd / 4));
  const float mixed_up = mean_step(simulation.world());
  ASSERT_GT(mixed_up, 30);
  run(simulation, 2 * sweep);
  EXPECT_LT(mean_step(simulation.world()), mixed_up / 3);
  expect_whole(simulation.world(), all);
}

TEST(SpatialOrder, ARestoreInTheMiddleOfASweepHasTheSameFuture) {
  InlineExecutor executor;
  Simulation first(ordering(), executor);
  scatter(first.world());
  run(first, 20);
  Snapshot snapshot;
  snapshot.take(first.world());
  Simulation second(ordering(), executor);
  snapshot.restore(second.world());
  run(first, 20);
  run(second, 20);
  EXPECT_EQ(first.world().hash(), second.world().hash());
}

TEST(SpatialOrder, CopesWithAPileAndWithPlacesOutOfAllRange) {
  for (const float odd : {0.0F, 1e38F, -detail::infinity}) {
    play_everywhere(ordering(), [&](Simulation& simulation) {
      const std::vector<Entity> all = scatter(simulation.world());
      simulation.world().each([&](Count count, Mixed& mixed) {
        if (count.value % 3 == 0) mixed.at = {odd, odd};
      });
      run(simulation, 4);
      put_in_spatial_order<&Mixed::at>(simulation.world());
      expect_whole(simulation.world(), all);
    });
  }
}

TEST(SpatialOrder, LeavesAloneWhatItsFilterLeavesOutAndIsRefusedInALoop) {
  World world;
  const std::vector<Entity> all = scatter(world);
  put_in_spatial_order<&Mixed::at, With<Marked>>(world);
  EXPECT_TRUE(order_in(world) == all);
  const auto in_a_loop = [&] { world.each([&](Count /*any*/) { put_in_spatial_order<&Mixed::at>(world); }); };
  EXPECT_TRUE(support::is_misuse(in_a_loop, {"sort rows"}));
}

}  // namespace
}  // namespace muster::spatial_order_test
