#include "muster/scene/state_check.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::state_check_test {
namespace {

using namespace samples;

void watch(Count& count, Changed<Heat> /*changed*/) { ++count.value; }

// Each of these would make every save of such a game unloadable.
TEST(StateCheck, BearsDisabledComponentsBuffersWatchersAndAHierarchyThatItAllows) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<watch>("watch"), executor);
  World& world = simulation.world();
  const std::vector<Entity> pair = create_counted(world, 2, Heat{5}, HasBuffer<Vec2>{});
  world.disable<Heat>(pair[0]);
  simulation.tick();
  const auto problem = [&](std::uint32_t hottest, bool hierarchy) {
    return StateCheck::run(world,
                           [&](StateCheck& state) {
                             state.kind<Count, Heat, HasBuffer<Vec2>>();
                             state.every<Heat>([&](Heat heat) { return heat.degrees <= hottest; });
                             if (hierarchy) state.allow_hierarchy();
                           })
        .value_or("none");
  };
  EXPECT_EQ(problem(5, false), "none");
  EXPECT_EQ(problem(4, false), "the Heat of entity 0 is out of range");

  set_parent(world, pair[0], pair[1]);
  EXPECT_TRUE(support::mentions(problem(5, false), {"allow_hierarchy"}));
  EXPECT_EQ(problem(5, true), "none");
  buffer_of<Vec2>(world, pair[1]).push_back({0, 1e20F});
  EXPECT_EQ(problem(5, true), "the Buffers<Vec2>.items.0.y of entity 1 is out of range");
}

}  // namespace
}  // namespace muster::state_check_test
