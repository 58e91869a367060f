#include "muster/persist/snapshot.hpp"

#include <rapidcheck/gtest.h>

#include "muster/persist/saved_world.hpp"

#include "engine/simulation/ecs/samples.hpp"
#include "engine/simulation/playback/colony.hpp"
#include "simulation/ecs/fields.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace muster::snapshot_test {
namespace {

using namespace samples;

std::vector<Entity> in_order(const World& world) {
  std::vector<Entity> entities;
  world.each([&](Entity entity) { entities.push_back(entity); });
  return entities;
}

TEST(Snapshots, TheSameHandlesComeNextAfterARestore) {
  World world;
  const std::vector<Entity> made = create_counted(world, 9);
  for (const int index : {4, 1, 7}) world.destroy(made[index]);
  Snapshot snapshot;
  snapshot.take(world);
  const std::vector<Entity> first = create_counted(world, 5);
  snapshot.restore(world);
  EXPECT_FALSE(world.alive(first[0]));
  EXPECT_EQ(create_counted(world, 5), first);
}

TEST(Snapshots, ADestroyedEntityReturnsWhole) {
  World world;
  const Mixed mixed{7, {1, 2}, {'a', 'b', 'c'}, true, 3};
  const Packed packed{5, {Vec2{1, 2}, Vec2{3, 4}}};
  const std::vector<Entity> made = create_counted(world, 2500, mixed, packed, Marked{});
  Snapshot snapshot;
  snapshot.take(world);
  world.destroy(made);
  snapshot.restore(world);
  EXPECT_EQ(in_order(world), made);
  for (const std::uint32_t index : {0, 1023, 1024, 2499}) {
    EXPECT_EQ(world.get<Count>(made[index]).value, index);
    EXPECT_EQ(world.get<Mixed>(made[index]), mixed);
    EXPECT_EQ(world.get<Packed>(made[index]), packed);
    EXPECT_TRUE(world.has<Marked>(made[index]));
  }
}

TEST(DisabledComponents, AreHashedShownSnapshottedAndSaved) {
  World world;
  const Entity entity = create_counted(world, 1500, Heat{9}, Awake{}).back();
  const std::uint64_t enabled = world.hash();
  world.disable<Heat>(entity);
  EXPECT_NE(world.hash(), enabled);

  const std::vector<FieldText> shown = components_of(world, entity).back().fields;
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].name + '=' + shown[0].value, "degrees=9");
  EXPECT_EQ(shown[1].name + '=' + shown[1].value, "enabled=false");

  World restored;
  Snapshot snapshot;
  snapshot.take(world);
  snapshot.restore(restored);
  World loaded;
  EXPECT_TRUE(rebuild(capture(world), loaded, "a save").empty());
  for (World* copy : {&restored, &loaded}) {
    EXPECT_EQ(copy->hash(), world.hash());
    EXPECT_EQ(copy->count<Heat>(), 1499U);
    copy->enable<Heat>(entity);
    EXPECT_EQ(copy->hash(), enabled);
  }

  // As saved before the component was switchable.
  SavedWorld older = capture(world);
  older.each("Heat", [](SavedType& type) { type.fields.pop_back(); });
  World upgraded;
  rebuild(older, upgraded, "a save");
  EXPECT_EQ(upgraded.hash(), enabled);
}

TEST(Snapshots, GoIntoAWorldThatMetItsArchetypesInAnotherOrder) {
  World source;
  const Entity plain = source.create(Count{1});
  const Entity marked = source.create(Count{2}, Marked{});
  World target;
  target.create(Mixed{});
  target.create(Marked{}, Count{});
  Snapshot snapshot;
  snapshot.take(source);
  snapshot.restore(target);
  EXPECT_EQ(target.hash(), source.hash());
  EXPECT_EQ(target.get<Count>(plain).value, 1);
  EXPECT_EQ(target.get<Count>(marked).value, 2);
  EXPECT_EQ(target.count<Mixed>(), 0);
}

TEST(Snapshots, SingletonsComeAndGoAndKeepTheirAddresses) {
  World world;
  Snapshot without;
  without.take(world);
  const Score* score = &world.set_singleton(Score{4});
  world.set_singleton(Cache{{Entity{1, 1}}});
  Snapshot with;
  with.take(world);
  world.set_singleton(Score{5});
  with.restore(world);
  EXPECT_EQ(world.find_singleton<Score>(), score);
  EXPECT_EQ(score->points, 4);
  EXPECT_EQ(world.find_singleton<Cache>(), nullptr) << "derived data is of the moment that was left";
  without.restore(world);
  EXPECT_EQ(world.find_singleton<Score>(), nullptr);
  with.restore(world);
  EXPECT_EQ(world.singleton<Score>().points, 4);
}

TEST(Snapshots, ReuseTheirBuffers) {
  World world;
  create_counted(world, 3000, Mixed{});
  world.set_singleton(Score{});
  Snapshot snapshot;
  snapshot.take(world);
  const auto round = [&] {
    snapshot.take(world);
    snapshot.restore(world);
  };
  EXPECT_EQ(support::allocations_in(round), 0);
}

TEST(Snapshots, AreNotRestoredDuringAnIteration) {
  World world;
  world.create(Count{});
  const Snapshot empty;
  EXPECT_TRUE(support::is_misuse([&] { world.each([&](Entity /*entity*/) { empty.restore(world); }); },
                                 {"restore a snapshot"}));
}

RC_GTEST_PROP(Snapshots, TheFutureAfterARestoreAtAnyTickIsThatOfAnUnbrokenRun, ()) {
  constexpr int ticks = 40;
  const auto seed = *rc::gen::arbitrary<std::uint64_t>();
  const std::string script = R"({"tick": )" + std::to_string(*rc::gen::inRange(0, ticks)) +
                             R"(, "do": "hatch", "count": )" + std::to_string(*rc::gen::inRange(0, 1500)) +
                             "}";
  colony::Running unbroken(seed);
  unbroken.game.send_script(script, "");
  std::vector<std::uint64_t> hashes{unbroken.hash()};
  while (hashes.size() <= ticks) hashes.push_back(unbroken.run(1));

  auto played = std::make_unique<colony::Running<>>(seed);
  played->game.send_script(script, "");
  std::deque<Snapshot> snapshots(1);
  snapshots.back().take(played->game.world());
  for (int jump = 0; jump < 6; ++jump) {
    played->run(*rc::gen::inRange<std::uint64_t>(0, ticks - played->game.ticks_run() + 1));
    RC_ASSERT(played->hash() == hashes[played->game.ticks_run()]);
    snapshots.emplace_back().take(played->game.world());
    played->game.restore(snapshots[*rc::gen::inRange<std::size_t>(0, snapshots.size())]);
  }

  colony::Running loaded(Game::Start::empty);
  loaded.load(played->save());
  loaded.game.send_script(script, "");
  RC_ASSERT(loaded.run(ticks - loaded.game.ticks_run()) == hashes.back());
  RC_ASSERT(played->run(ticks - played->game.ticks_run()) == hashes.back());
  RC_ASSERT(in_order(loaded.game.world()) == in_order(unbroken.game.world()));
  RC_ASSERT(played->game.rejections().size() <= unbroken.game.rejections().size());
}

}  // namespace
}  // namespace muster::snapshot_test
