#include "muster/ecs/copying.hpp"
#include "muster/playback/determinism.hpp"
#include "muster/schedule/executors.hpp"
#include "muster/schedule/transform.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "simulation/ecs/fields.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace muster::relations_test {
namespace {

using namespace samples;

struct Bond {
  Entity inside;
  Entity outside;
};
MUSTER_COMPONENT(Bond, inside, outside);

TEST(Rotation, AgreesWithTheLibraryAndKeepsItsLength) {
  Rotation spun;
  for (int step = -20'000; step < 20'000; ++step) {
    const float angle = static_cast<float>(step) * 49.9F;
    const Rotation turn = Rotation::from_radians(angle);
    ASSERT_NEAR(static_cast<double>(turn.cosine), std::cos(static_cast<double>(angle)), 1e-6);
    ASSERT_NEAR(static_cast<double>(turn.sine), std::sin(static_cast<double>(angle)), 1e-6);
    spun *= Rotation::from_degrees(1);
  }
  EXPECT_FLOAT_EQ(length(spun.direction()), 1);
}

TEST(Hierarchy, AVeryDeepChainIsPlacedCopiedAndDestroyed) {
  World world;
  const Entity root = world.create(Transform{{}, Rotation::from_degrees(90), 2}, WorldTransform{});
  Entity tip = root;
  for (int depth = 0; depth < 100'000; ++depth) {
    const Entity child = world.create(Transform{{1, 0}}, WorldTransform{});
    set_parent(world, child, std::exchange(tip, child));
  }
  InlineExecutor here;
  propagate_transforms(world, {here, Simd::scalar});
  EXPECT_EQ(world.get<WorldTransform>(tip).value.at, (Vec2{0, 200'000}));
  EXPECT_TRUE(support::is_misuse([&] { set_parent(world, root, tip); }, {"cycle"}));
  world.instantiate(root);
  world.destroy(root);
  EXPECT_EQ(world.count<>(), 100'001U);
  EXPECT_FALSE(world.alive(tip));
}

TEST(Hierarchy, AnyHandleThatWasNeverGivenOutMeansNoParent) {
  World world;
  const Entity orphan = world.create();
  set_parent(world, orphan, {5, 0});
  EXPECT_EQ(parent_of(world, orphan), Entity{});
}

TEST(Buffers, OneThatListsItsOwnerCanBeDestroyedWhole) {
  World world;
  const std::vector<Entity> made = create_counted(world, 1000);
  for (const Entity entity : made) add_buffer<Entity>(world, made[0]).push_back(entity);
  world.destroy(buffer_of<Entity>(world, made[0]));
  EXPECT_EQ(world.count<>(), 0U);
}

TEST(Worlds, AMovedTreeKeepsItsBuffersAndTheHandlesInsideIt) {
  World from;
  World to;
  to.create_many(5, Count{});
  const Entity stranger = from.create();
  const Entity root = from.create();
  const Entity child = from.create(Bond{root, stranger});
  set_parent(from, child, root);
  add_buffer<Entity>(from, root).push_back(child);
  const std::vector<Entity> moved = move_entities(from, std::array{child, root}, to);
  EXPECT_EQ(from.count<>(), 1U);
  EXPECT_EQ(to.count<>(), 7U);
  EXPECT_EQ(parent_of(to, moved[0]), moved[1]);
  EXPECT_EQ(to.get<Bond>(moved[0]).inside, moved[1]);
  EXPECT_EQ(to.get<Bond>(moved[0]).outside, Entity{});
  EXPECT_EQ(buffer_of<Entity>(to, moved[1])[0], moved[0]);
  EXPECT_TRUE(support::is_misuse([&] { buffer_of<Entity>(to, moved[1]).erase(1); }, {"no such element"}));
  EXPECT_TRUE(support::is_misuse([&] { copy_entity(from, root, to); }, {"not alive"}));

  std::string shown;
  for (const ComponentText& component : components_of(to, moved[1]))
    shown += std::string(component.name) + ' ' + component.fields.at(0).name + '=' +
             component.fields.at(0).value + ' ';
  EXPECT_EQ(shown, "HasBuffer<Entity> 0.index=6 Hierarchy children.0.index=6 ");
}

SavedWorld small_family() {
  World world;
  const std::vector<Entity> made = create_counted(world, 4);
  for (const auto& [child, parent] : {std::pair{1, 0}, {2, 0}, {3, 2}})
    set_parent(world, made[child], made[parent]);
  add_buffer<Count>(world, made[1]).push_back({7});
  return capture(world);
}

void expect_refused(const SavedWorld& saved, std::string_view phrase) {
  World world;
  EXPECT_TRUE(support::is_bad_input([&] { rebuild(saved, world, "forged"); }, {phrase}));
}

TEST(ForgedRelations, EveryChangeOfOneLinkIsRefused) {
  for (const std::string link : {"generation", "parent", "first", "last", "previous", "next"}) {
    for (std::size_t attempt = 0; attempt < 24; ++attempt) {
      SavedWorld saved = small_family();
      bool changed = false;
      saved.each("FamilyTree", [&](SavedType& type) {
        SavedField& field = *type.find("kin[]." + link);
        std::vector<std::uint32_t> values = field.values<std::uint32_t>();
        const auto forged = static_cast<std::uint32_t>(attempt / 4 - 1);
        changed = std::exchange(values[attempt % 4], forged) != forged;
        field.set_values(values);
      });
      if (changed) expect_refused(saved, "parents and children");
    }
  }
}

TEST(ForgedRelations, ARingOfParentsAndBuffersWithoutTheirPlacesAreRefused) {
  SavedWorld ring = small_family();
  ring.each("FamilyTree", [](SavedType& type) {
    constexpr std::uint32_t none = UINT32_MAX;
    type.find("kin[].parent")->set_values<std::uint32_t>({3, 0, 0, 2});
    type.find("kin[].first")->set_values<std::uint32_t>({1, none, 3, 0});
    type.find("kin[].last")->set_values<std::uint32_t>({2, none, 3, 0});
  });
  expect_refused(ring, "parents and children");
  SavedWorld shortened = small_family();
  shortened.each("Buffers<Count>", [](SavedType& type) { type.fields.clear(); });
  expect_refused(shortened, "buffers of Count");
  shortened.drop_type("Buffers<Count>");
  expect_refused(shortened, "are missing");
}

TEST(Buffers, FollowTheirElementThroughAMigration) {
  SavedWorld saved = small_family();
  saved.rename_type("Count", "Bond");
  saved.rename_field("Bond", "value", "inside.index");
  World world;
  rebuild(saved, world, "old");
  EXPECT_EQ(buffer_of<Bond>(world, {1, 1})[0].inside.index, 7U);
  EXPECT_TRUE(add_buffer<Bond>(world, {0, 1}).empty());
}

void spin(Transform& transform, Random random) {
  if (random.below(2) == 0) transform.rotation *= Rotation::from_degrees(7);
}

void trace(Buffer<Vec2>& trail, const WorldTransform& placed, Changed<Transform> /*moved*/) {
  if (trail.size() == 4) trail.erase(0);
  trail.push_back(placed.value.at);
}

void tally(Write<Score> score, Query<const WorldTransform&> all, Observer<Transform> observer,
           Workers workers) {
  const float total = all.sum(workers, [](const WorldTransform& placed) { return placed.value.at.x; });
  score->points += std::bit_cast<std::uint32_t>(total) + observer.removed.size();
}

void branch(Entity self, const Transform& own, Hierarchy family, BufferLookup<Vec2> trails, Random random,
            Commands commands) {
  const Entity parent = family.parent_of(self);
  switch (random.below(40)) {
    case 0: return commands.destroy(self);
    case 1: return commands.create_child(self, own, WorldTransform{}, HasBuffer<Vec2>{});
    case 2: return commands.set_parent(self, family.parent_of(parent));
    case 3: return commands.instantiate_child(parent, self);
    case 4:
      return commands.append(
          parent, Count{trails.has(parent) ? static_cast<std::uint32_t>(trails.get(parent).size()) : 0});
    case 5: return commands.instantiate(self);
    default: return;
  }
}

struct Orchard : Scene {
  void declare_settings(Form& /*form*/) override {}

  void add_systems(Schedule& schedule) const override {
    schedule.add<spin>("spin").add<propagate_transforms>("place").add<trace>("trace").add<tally>("tally");
    if (growing) schedule.add<branch>("branch");
  }

  void populate(World& world, Random /*random*/) const override {
    world.set_singleton(Score{});
    const Entity trunk = world.create_prefab(Transform{{3, 1}}, WorldTransform{});
    set_parent(world, world.create_prefab(Transform{{1, 0}}, WorldTransform{}, HasBuffer<Vec2>{}), trunk);
    world.instantiate_many(trunk, 1100);
  }

  bool growing = true;
};

TEST(Relations, ASceneThatUsesEverythingPassesTheDeterminismCheck) {
  const Orchard scene;
  InlineExecutor here;
  for (const support::Machine& machine : support::machines()) {
    Game steady(scene, here, {.simd = Simd::scalar});
    const auto start_other = [&] {
      return std::make_unique<Game>(scene, *machine.executor, options_for(machine));
    };
    const auto divergence = check_determinism(steady, start_other, 20);
    EXPECT_EQ(divergence ? to_text(*divergence) : "", "") << machine.name;
    EXPECT_GT(steady.world().count<With<HasBuffer<Count>>>(), 0U);
  }
}

TEST(Relations, ASteadyTickAllocatesNothing) {
  Orchard scene;
  scene.growing = false;
  for (const support::Machine& machine : support::quiet_machines()) {
    Game game(scene, *machine.executor, options_for(machine));
    for (int tick = 0; tick < 40; ++tick) game.tick();
    EXPECT_EQ(support::allocations_in([&] { game.tick(); }), 0U) << machine.name;
  }
}

TEST(Worlds, TickTogetherAsTheyDoAlone) {
  const Orchard scene;
  Schedule schedule;
  scene.add_systems(schedule);
  for (const support::Machine& machine : support::machines()) {
    Simulation alone(schedule, *machine.executor, options_for(machine));
    Simulation first(schedule, *machine.executor, options_for(machine));
    Simulation second(schedule, *machine.executor, options_for(machine));
    for (Simulation* one : {&alone, &first, &second}) scene.populate(one->world(), Random(1, 0, 0, 0));
    for (int tick = 0; tick < 5; ++tick) {
      alone.tick();
      tick_together(std::array{&first, &second}, *machine.executor);
    }
    EXPECT_EQ(first.world().hash(), alone.world().hash());
    EXPECT_EQ(second.world().hash(), alone.world().hash());
    EXPECT_TRUE(support::is_misuse(
        [&] {
          tick_together(std::array{&first, &first}, *machine.executor);
        },
        {"twice"}));
  }
}

TEST(Changes, AreFoundAfterEarlierWritersHaveEnded) {
  Schedule schedule;
  schedule.add<spin>("spin").add<trace>("trace").add<spin>("again");
  EXPECT_EQ(schedule.stages(), (std::vector<std::vector<std::string>>{{"spin"}, {"trace", "again"}}));
}

}  // namespace
}  // namespace muster::relations_test
