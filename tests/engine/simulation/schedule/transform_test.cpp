// `propagate_transforms` remembers its walk. After any change it must do what a first walk would.
#include "muster/schedule/transform.hpp"

#include "muster/spatial/spatial_order.hpp"

#include "engine/simulation/schedule/rig.hpp"

namespace muster::transform_test {
namespace {

using namespace samples;

Transform expected_of(const World& world, Entity entity) {
  const auto own = world.find<Transform>(entity);
  if (!own) return world.get<WorldTransform>(entity).value;
  const Entity parent = parent_of(world, entity);
  return world.has<WorldTransform>(parent) ? expected_of(world, parent) * *own : *own;
}

Transform any_transform(Random& random) {
  const Vec2 at = random.inside({{-9, -9}, {9, 9}});
  return {at, Rotation::towards(random.direction()), 1.01F};
}

void change_something(World& world, std::vector<Entity>& all, std::uint32_t kind, Random& random) {
  const std::uint32_t place = 1 + random.below(static_cast<std::uint32_t>(all.size()) - 1);
  const Entity entity = all[place];
  const Entity elder = all[random.below(place)];
  switch (kind) {
    case 0: return set_parent(world, entity, elder);
    case 1: return set_parent(world, entity, {});
    case 2: return world.set(entity, Marked{});
    case 3: return world.remove<Transform>(entity);
    case 4: return world.remove<WorldTransform>(entity);
    case 5: return world.set(entity, WorldTransform{any_transform(random)});
    case 6: return world.destroy(all[all.size() - 1 - random.below(100)]);
    case 7: return world.create_many(3, Transform{}, WorldTransform{}, Marked{});
    default: return world.remove_all<Marked>();
  }
}

void expect_placed(Simulation& simulation, Random& random) {
  World& world = simulation.world();
  world.each([&](Transform& own) { own.at.x += random.fraction(); });
  simulation.tick();
  std::size_t wrong = 0;
  world.each([&](Entity entity, WorldTransform placed) {
    wrong += placed.value == expected_of(world, entity) ? 0 : 1;
  });
  EXPECT_EQ(wrong, 0U) << "in tick " << simulation.ticks_run();
}

std::vector<Entity> grow_trees(World& world, std::uint32_t count, Random& random) {
  std::vector<Entity> all;
  for (std::uint32_t number = 0; number < count; ++number) {
    all.push_back(world.create(any_transform(random), WorldTransform{}));
    if (number % 10 != 0) set_parent(world, all.back(), all[random.below(number)]);
  }
  return all;
}

TEST(Transforms, FollowTheirParentsThroughEveryKindOfChange) {
  play_everywhere(Schedule().add<propagate_transforms>("propagate"), [](Simulation& simulation) {
    Random random(1, 0, 0, 0);
    std::vector<Entity> all = grow_trees(simulation.world(), 1300, random);
    for (std::uint32_t round = 0; round < 27; ++round) {
      for (int change = 0; change < 20; ++change)
        change_something(simulation.world(), all, round % 9, random);
      expect_placed(simulation, random);
    }
  });
}

TEST(Transforms, FollowRowsThatArePutInSpatialOrder) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<propagate_transforms>("propagate"), executor);
  Random random(1, 0, 0, 0);
  grow_trees(simulation.world(), 9000, random);
  expect_placed(simulation, random);
  put_in_spatial_order<&Transform::at>(simulation.world());
  expect_placed(simulation, random);
}

void note_placed(Entity self, Changed<WorldTransform> /*placed*/, Events<Noted> out) {
  out.emit({self.index});
}

TEST(Transforms, AWatcherSeesExactlyThoseThatHaveMovedInTheWorld) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<propagate_transforms>("propagate").add<note_placed>("note"), executor);
  World& world = simulation.world();
  const Entity parent = world.create(Transform{}, WorldTransform{});
  const Entity child = world.create(Transform{}, WorldTransform{});
  world.create(Transform{}, WorldTransform{});
  set_parent(world, child, parent);
  simulation.tick();
  world.set(parent, Transform{{1, 2}});
  simulation.tick();
  EXPECT_EQ(noted_in(simulation), (std::vector{parent.index, child.index}));
  world.set(parent, Transform{});
  simulation.tick();
  EXPECT_EQ(noted_in(simulation), (std::vector{parent.index, child.index}));
}

}  // namespace
}  // namespace muster::transform_test
