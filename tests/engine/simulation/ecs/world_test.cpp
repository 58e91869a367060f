#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

#include "engine/simulation/ecs/samples.hpp"
#include "support/errors.hpp"
#include "support/machines.hpp"

namespace muster::world_test {
namespace {

using namespace samples;
using support::is_misuse;

struct alignas(64) Aligned {
  std::array<float, 16> values;
};
MUSTER_PACKED_COMPONENT(Aligned, values);

namespace rival {
struct Count {
  std::uint32_t value;
};
MUSTER_COMPONENT(Count, value);

struct Score {
  std::uint64_t points;
};
MUSTER_SINGLETON(Score, points);
}  // namespace rival

TEST(World, AReusedSlotNeverRevivesAnOldHandle) {
  World world;
  const Entity old = world.create(Count{1});
  world.destroy(old);
  for (int round = 0; round < 70000; ++round) {
    const Entity fresh = world.create(Count{2});
    ASSERT_EQ(fresh.index, old.index);
    ASSERT_FALSE(world.alive(old));
    world.destroy(fresh);
  }
}

TEST(EntityTable, ASlotIsRetiredWhenItsGenerationsRunOut) {
  using detail::EntityTable;
  EntityTable table;
  const Entity first = table.allocate({0, 0});
  const Entity late{first.index, EntityTable::last_generation - 1};
  table.place(late, {0, 0});
  table.release(late);
  const Entity last = table.allocate({0, 0});
  ASSERT_TRUE(last == (Entity{first.index, EntityTable::last_generation}));
  table.release(last);

  EXPECT_NE(table.allocate({0, 0}).index, first.index);
  for (const Entity old : {Entity{}, first, late, last})
    EXPECT_EQ(table.locate(old).archetype, EntityTable::nowhere);
}

TEST(World, ChangesThatMoveRowsAreRefusedDuringIteration) {
  World world;
  const Entity entity = world.create(Count{1}, Heat{});
  world.disable<Heat>(entity);
  const std::uint64_t before = world.hash();
  const auto refused = [&](FunctionRef<void()> change) {
    return is_misuse([&] { world.each([&](Count) { change(); }); }, {"being iterated", "Commands"});
  };
  EXPECT_TRUE(refused([&] { world.destroy(entity); }));
  EXPECT_TRUE(refused([&] { world.create(); }));
  EXPECT_TRUE(refused([&] { world.instantiate(entity); }));
  EXPECT_TRUE(refused([&] { world.set(entity, Marked{}); }));
  EXPECT_TRUE(refused([&] { world.remove<Count>(entity); }));
  EXPECT_TRUE(refused([&] { world.enable<Heat>(entity); }));
  EXPECT_TRUE(refused([&] { world.set(entity, Heat{}); }));
  EXPECT_TRUE(refused([&] { world.enable_all<Heat>(); }));
  EXPECT_TRUE(refused([&] { world.destroy_all<Count>(); }));
  EXPECT_TRUE(refused([&] { world.set_all(Count{2}); }));
  EXPECT_TRUE(refused([&] { world.remove_all<Count>(); }));
  EXPECT_TRUE(refused([&] { world.set_singleton(Score{}); }));
  EXPECT_EQ(world.hash(), before);
  world.destroy(entity);
  EXPECT_FALSE(world.alive(entity));
}

TEST(World, MisuseIsExplainedAndChangesNothing) {
  World world;
  const Entity prefab = world.create_prefab(Count{1});
  const std::uint64_t before = world.hash();
  EXPECT_TRUE(is_misuse([&] { world.get<Mixed>(prefab); }, {"Mixed", "use find"}));
  EXPECT_TRUE(is_misuse([&] { world.singleton<Score>(); }, {"Score", "set_singleton"}));
  EXPECT_TRUE(is_misuse([&] { world.instantiate(Entity{}); }, {"not alive"}));
  EXPECT_TRUE(is_misuse([&] { world.instantiate(prefab, Mixed{}); }, {"prefab", "Mixed"}));
  for (const std::size_t count : {max_entities, SIZE_MAX}) {
    EXPECT_TRUE(is_misuse([&] { world.instantiate_many(prefab, count); }, {"at most 33554432"}));
  }
  EXPECT_EQ(world.hash(), before);
}

TEST(World, TwoTypesOfOneNameAreRefused) {
  World world;
  world.create(Count{});
  world.set_singleton(Score{});
  EXPECT_TRUE(is_misuse([&] { world.create(rival::Count{}); }, {"named Count", "rename"}));
  EXPECT_TRUE(is_misuse([&] { world.set_singleton(rival::Score{}); }, {"named Score", "rename"}));
}

/// By its name, it comes before Aligned.
struct AByte {
  std::uint8_t value = 0;
};
MUSTER_COMPONENT(AByte, value);

TEST(World, TheLargestAlignmentHoldsInEveryRow) {
  World world;
  std::vector<Entity> all = create_counted(world, 1100, Mixed{}, Aligned{});
  all.push_back(world.create(Aligned{}, AByte{}));
  all.push_back(world.instantiate(all.back()));
  for (const Entity entity : all) {
    const detail::Cell cell = world.storage().find(entity, type_id<Aligned>);
    ASSERT_EQ(reinterpret_cast<std::uintptr_t>(cell.columns.first + cell.row * sizeof(Aligned)) % 64, 0U);
  }
}

TEST(World, MemoryComesBackAfterAMassDestruction) {
  World world;
  std::vector<Entity> crowd = create_counted(world, 1000);
  const std::size_t one_chunk = world.component_bytes();
  for (const Entity entity : create_counted(world, 19000)) crowd.push_back(entity);
  ASSERT_EQ(world.component_bytes(), 20 * one_chunk);
  world.destroy(crowd);
  EXPECT_LE(world.component_bytes(), 2 * one_chunk);
}

TEST(World, ASmallArchetypeHoldsAtMostTwiceItsRowsAndKeepsItsValuesAsItGrows) {
  World world;
  std::vector<Entity> made;
  constexpr std::size_t row_bytes = sizeof(Entity) + sizeof(Count) + sizeof(Mixed);
  for (std::uint32_t number = 0; number < 1100; ++number) {
    made.push_back(world.create(Count{number}, Mixed{.wide = number, .at = {}}));
    ASSERT_LE(world.component_bytes(), (2 * made.size() + 64) * row_bytes);
  }
  for (std::uint32_t number = 0; number < made.size(); ++number) {
    ASSERT_EQ(world.get<Count>(made[number]).value, number);
    ASSERT_EQ(world.get<Mixed>(made[number]).wide, number);
  }
}

TEST(World, MemoryComesBackWhenEntitiesLeaveAnArchetype) {
  World world;
  const std::vector<Entity> crowd = create_counted(world, 10000, Mixed{});
  const std::size_t before = world.component_bytes();
  for (const Entity entity : crowd) world.remove<Mixed>(entity);
  EXPECT_LT(world.component_bytes(), before / 2);
}

TEST(World, ALargeArchetypeKeepsItsValuesAndOrderThroughChangesByQuery) {
  World world;
  const std::vector<Entity> crowd = create_counted(world, 400'000, Awake{});
  const auto holds_every = [&](std::size_t step) {
    std::size_t right = 0;
    world.each([&](Entity entity, Ordinal ordinal, Count count) {
      right +=
          count.value == ordinal * step && entity == crowd[count.value] && world.get<Count>(entity) == count;
    });
    return right == crowd.size() / step && world.count<>() == right;
  };
  world.set_all(Packed{});
  EXPECT_TRUE(holds_every(1));
  world.set_all(Marked{});
  world.remove_all<Packed>();
  EXPECT_TRUE(holds_every(1));
  for (std::size_t place = 0; place < crowd.size(); place += 4) world.disable<Awake>(crowd[place]);
  world.destroy_all<With<Awake>>();
  EXPECT_TRUE(holds_every(4));
}

TEST(World, SlabsGoBackAfterAMassDestructionAndASmallWorldHasNone) {
  constexpr std::size_t kept_at_most = 2 * detail::huge_page + 100'000;
  World world;
  const std::vector<Entity> few = create_counted(world, 20'000);
  EXPECT_LT(world.component_bytes(), detail::huge_page / 4);
  const std::vector<Entity> crowd = create_counted(world, 1'000'000);
  ASSERT_GT(world.component_bytes(), 2 * kept_at_most);
  world.destroy(crowd);
  world.destroy(few);
  EXPECT_LT(world.component_bytes(), kept_at_most);
  world.create_many(1'000'000, Count{});
  world.destroy_all<Count>();
  EXPECT_LT(world.component_bytes(), kept_at_most);
}

#ifdef __SANITIZE_ADDRESS__
TEST(World, TheSanitizerSeesPastTheEndOfAChunkInASlabAndIntoAReleasedOne) {
  World world;
  world.create_many(200'000, Count{});
  const detail::Archetype& archetype = *world.storage().archetypes().back();
  const std::byte* chunk = archetype.chunk(100);
  EXPECT_FALSE(__asan_address_is_poisoned(chunk + archetype.chunk_bytes() - 1));
  EXPECT_TRUE(__asan_address_is_poisoned(chunk + archetype.chunk_bytes()));
  while (world.count<Count>() > 90'000) world.destroy(world.nth<Count>(0));
  EXPECT_TRUE(__asan_address_is_poisoned(chunk));
}
#endif

TEST(World, ACopyOfAPrefabIsDisabledWhereThePrefabIs) {
  World world;
  const Entity prefab = world.create_prefab(Heat{5});
  world.disable<Heat>(prefab);
  EXPECT_EQ(world.get<Heat>(world.instantiate(prefab, Heat{6})).degrees, 6U);
  const Entity copy = world.instantiate(prefab);
  EXPECT_TRUE(world.is_disabled<Heat>(copy));
  world.enable<Heat>(copy);
  EXPECT_EQ(world.get<Heat>(copy).degrees, 5U);
}

TEST(World, ASingletonKeepsItsAddressUntilRemoved) {
  World world;
  const Score* score = &world.set_singleton(Score{1});
  world.set_singleton(Cache{});
  world.set_singleton(Score{2});
  EXPECT_EQ(world.find_singleton<Score>(), score);
  EXPECT_EQ(score->points, 2U);
  world.remove_singleton<Score>();
  EXPECT_EQ(world.find_singleton<Score>(), nullptr);
  EXPECT_NE(world.find_singleton<Cache>(), nullptr);
}

// Seven optional tags make more archetypes than go to an executor at once.
TEST(World, ParallelIterationGivesEachEntityItsSerialOrdinal) {
  std::vector<detail::ComponentInfo> tags;
  for (const std::string_view name : {"a", "b", "c", "d", "e", "f", "g"}) {
    tags.push_back({hash_name(name), name, {}, {}});
  }
  World world;
  const std::vector<Entity> entities = create_counted(world, 3000);
  for (std::size_t set = 0; set < 128; ++set) {
    for (std::size_t tag = 0; tag < tags.size(); ++tag) {
      if ((set >> tag & 1U) != 0) world.storage().toggle(entities[set], tags[tag]);
    }
  }
  std::vector<Entity> serial;
  world.each([&](Entity entity) { serial.push_back(entity); });
  ASSERT_EQ(serial.size(), entities.size());
  for (const support::Machine& machine : support::machines()) {
    std::vector<Entity> parallel(serial.size());
    world.each(*machine.executor, [&](Entity entity, Ordinal ordinal) { parallel[ordinal] = entity; });
    EXPECT_TRUE(parallel == serial) << machine.name;
  }
}

}  // namespace
}  // namespace muster::world_test
