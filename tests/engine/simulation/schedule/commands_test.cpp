#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::commands_test {
namespace {

using namespace samples;

constexpr std::uint32_t crowd = 2500;

void destroy_odd(Entity self, Count count, Commands commands) {
  if (count.value % 2 == 1) commands.destroy(self);
}

void mark_next(Entity self, Commands commands) { commands.set({self.index + 1, 1}, Marked{}); }

/// Runs on a World as well as on Commands. Entities 0 and 1 are prefabs.
template <class Target>
void churn(Entity self, Count count, Target& target) {
  const std::uint32_t number = count.value;
  const Entity other{number * 7 % crowd + 2, 1};
  if (number < 200) return target.destroy(other);
  if (number < 300) return static_cast<void>(target.instantiate({number / 30 % 2, 1}, Count{number + 1}));
  if (number % 2 == 0) target.create(Count{number / 2}, Packed{number, {}});
  if (number % 3 == 0) target.set(other, Packed{number, {}});
  if (number % 5 == 0) target.template remove<Packed>(other);
  if (number % 7 == 0) target.destroy(self);
  if (number % 11 == 0) target.instantiate({0, 1}, Count{number + 1});
}

void churn_later(Entity self, Count count, Commands commands) { churn(self, count, commands); }

void churn_at_once(World& world) {
  std::vector<std::pair<Entity, Count>> rows;
  world.each([&](Entity entity, Count count) { rows.emplace_back(entity, count); });
  for (const auto& [entity, count] : rows) churn(entity, count, world);
}

TEST(Commands, GiveTheHandlesAndHashOfDirectChangesOnEveryMachine) {
  const auto play = [](Simulation& simulation) {
    simulation.world().create_prefab(Count{});
    simulation.world().create_prefab(Count{}, Marked{});
    create_counted(simulation.world(), crowd);
    for (int tick = 0; tick < 3; ++tick) simulation.tick();
    EXPECT_GT(simulation.world().count<Count>(), crowd);
  };
  EXPECT_EQ(play_everywhere(Schedule().add<churn_later>("churn"), play),
            play_everywhere(Schedule().add<churn_at_once>("churn"), play));
}

TEST(Commands, ADestroyWinsOverAnInsertInEitherOrder) {
  const auto play = [](Simulation& simulation) {
    create_counted(simulation.world(), crowd);
    simulation.tick();
    EXPECT_EQ(simulation.world().count<>(), crowd / 2);
    simulation.world().each([](Count count) { ASSERT_EQ(count.value % 2, 0U); });
  };
  play_everywhere(Schedule().add<destroy_odd>("destroy").add<mark_next>("insert"), play);
  play_everywhere(Schedule().add<mark_next>("insert").add<destroy_odd>("destroy"), play);
}

void destroy_first(Count /*count*/, Commands commands) { commands.destroy({0, 1}); }

TEST(Commands, ADestroyQueuedManyTimesFreesTheSlotOnce) {
  play_everywhere(Schedule().add<destroy_first>("once").add<destroy_first>("again"),
                  [](Simulation& simulation) {
                    World& world = simulation.world();
                    create_counted(world, crowd);
                    simulation.tick();
                    EXPECT_EQ(world.count<>(), crowd - 1);
                    EXPECT_TRUE(world.create() == (Entity{0, 2}));
                    EXPECT_TRUE(world.create() == (Entity{crowd, 1}));
                  });
}

void spawn_odd(Count /*count*/, Commands commands) { commands.create(Count{1}); }

TEST(Commands, AnEntityCanBeSpawnedAndDestroyedInOneTick) {
  play_everywhere(Schedule().add<spawn_odd>("spawn").add<destroy_odd>("destroy"), [](Simulation& simulation) {
    World& world = simulation.world();
    world.create_many(crowd, Count{0});
    simulation.tick();
    simulation.tick();
    EXPECT_EQ(world.count<>(), crowd);
    EXPECT_EQ(world.create().generation, 3U);
  });
}

void copy_first(Commands commands) { commands.instantiate({0, 1}, Count{5}); }

TEST(Commands, ADeadPrefabMakesNothingAndAnUnfitOneIsRefused) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<copy_first>("copy"), executor);
  simulation.tick();
  EXPECT_EQ(simulation.world().count<>(), 0U);
  simulation.world().create_prefab(Marked{});
  EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); }, {"the prefab has no Count"}));
}

void copy_unset(Commands commands) { commands.instantiate(Entity{}); }

TEST(Commands, APrefabHandleThatWasNeverSetIsRefused) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<copy_unset>("copy"), executor);
  EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); }, {"never set", "create_prefab"}));
}

void copy_warm(Commands commands) {
  commands.instantiate({0, 1}, Heat{5});
  commands.instantiate_child({1, 1}, {0, 1}, Heat{6});
}

TEST(Commands, ANewValueForAPrefabsDisabledComponentEnablesIt) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<copy_warm>("copy"), executor);
  World& world = simulation.world();
  const Entity prefab = world.create_prefab(Heat{1});
  world.disable<Heat>(prefab);
  world.instantiate(prefab, Heat{4});
  simulation.tick();
  std::vector<std::uint32_t> degrees;
  world.each([&](Heat heat) { degrees.push_back(heat.degrees); });
  EXPECT_EQ(degrees, (std::vector<std::uint32_t>{4, 5, 6}));
  EXPECT_TRUE(support::is_misuse([&] { world.instantiate_many(prefab, 1, [](Heat& /*heat*/) {}); },
                                 {"Heat is disabled; enable it"}));
}

void create_then_look(Count count, Lookup<Mixed> mixed, Commands commands) {
  commands.create(Marked{});
  if (count.value == 1500) mixed.get({0, 1});
}

TEST(Blame, AMisuseNamesTheSystemThatRanOrWhoseCommandsWereMade) {
  play_everywhere(Schedule().add<create_then_look>("look"), [](Simulation& simulation) {
    create_counted(simulation.world(), crowd);
    EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); },
                                   {"tick 0, system 'look', entity 1500 (generation 1): ", "has no Mixed"}));
  });
  InlineExecutor executor;
  Simulation simulation(Schedule().add<copy_first>("copy"), executor);
  simulation.world().create_prefab(Marked{});
  EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); }, {"system 'copy': the prefab has no Count"}));
}

struct Census {
  std::uint32_t heads = 0;
};
MUSTER_DERIVED(Census);

void read_census(Count& count, Read<Census> census) { count.value = census->heads; }

TEST(Blame, ADerivedSingletonThatNothingFillsAsksForAWriter) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<read_census>("read"), executor);
  simulation.world().create(Count{});
  EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); },
                                 {"system 'read': ", "no singleton Census", "takes Write<Census>"}));
}

TEST(Commands, OfASystemThatThrowsAreDroppedAndTheWorldStaysUsable) {
  play_everywhere(Schedule().add<create_then_look>("look"), [](Simulation& simulation) {
    const Entity first = create_counted(simulation.world(), crowd).front();
    EXPECT_TRUE(support::is_misuse([&] { simulation.tick(); }, {"has no Mixed"}));
    simulation.world().set(first, Mixed{});
    simulation.tick();
    EXPECT_EQ(simulation.world().count<Marked>(), crowd);
  });
}

}  // namespace
}  // namespace muster::commands_test
