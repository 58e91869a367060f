#include <set>

#include <gtest/gtest.h>

#include "engine/simulation/ecs/samples.hpp"

namespace muster::state_hash_test {
namespace {

using namespace samples;

namespace whole {
struct Count {
  std::uint32_t value;
};
MUSTER_PACKED_COMPONENT(Count, value);
}  // namespace whole

namespace columns {
struct Packed {
  std::array<Vec2, 2> ends;
  std::uint32_t first;
};
MUSTER_COMPONENT(Packed, ends, first);
}  // namespace columns

std::uint64_t hash_after(FunctionRef<void(World&)> build) {
  World world;
  build(world);
  return world.hash();
}

TEST(StateHash, AndIterationIgnoreTheOrderInWhichArchetypesAppeared) {
  World direct;
  direct.create(Count{1}, Marked{});
  direct.create(Count{2});
  direct.create(Count{3}, Packed{});

  World winding;
  const std::array entities{winding.create(Mixed{}), winding.create(Packed{}), winding.create(Packed{})};
  winding.set(entities[2], Count{3});
  winding.set(entities[1], Count{2});
  winding.remove<Packed>(entities[1]);
  winding.set(entities[0], Marked{});
  winding.remove<Mixed>(entities[0]);
  winding.set(entities[0], Count{1});

  EXPECT_EQ(winding.hash(), direct.hash());
  for (std::size_t place = 0; place < 3; ++place)
    EXPECT_EQ(winding.nth<>(place).index, direct.nth<>(place).index);
}

TEST(StateHash, IgnoresWhatTheDeadLeftBehind) {
  const auto with_the_dead = [](std::uint32_t value) {
    return hash_after([&](World& world) {
      world.create(Count{1});
      world.destroy(world.create(Count{value}));
    });
  };
  EXPECT_EQ(with_the_dead(2), with_the_dead(3));
}

TEST(StateHash, IgnoresLayoutAndTheOrderOfFields) {
  const std::array<Vec2, 2> ends{{{1, 2}, {3, 4}}};
  EXPECT_EQ(hash_after([&](World& world) {
              world.create_many(1500, Count{5}, Packed{6, ends});
            }),
            hash_after([&](World& world) {
              world.create_many(1500, columns::Packed{ends, 6}, whole::Count{5});
            }));
}

TEST(StateHash, SeesEveryByteOfAComponentInTheLastChunk) {
  World world;
  const Entity last = create_counted(world, 1025, Mixed{}, Packed{}).back();
  std::set<std::uint64_t> hashes{world.hash()};
  const auto flip_each_byte = [&]<class T>(T blank) {
    for (std::size_t byte = 0; byte < sizeof(T); ++byte) {
      T changed = blank;
      reinterpret_cast<unsigned char*>(&changed)[byte] = 1;
      world.set(last, changed);
      hashes.insert(world.hash());
    }
    world.set(last, blank);
  };
  flip_each_byte(Mixed{});
  flip_each_byte(Packed{});
  EXPECT_EQ(hashes.size(), 1 + sizeof(Mixed) + sizeof(Packed));
}

TEST(StateHash, SeesTagsAndSingletonsButNotDerivedData) {
  World world;
  const Entity entity = world.create();
  std::set<std::uint64_t> hashes{world.hash()};
  world.set_singleton(Cache{{entity}});
  EXPECT_TRUE(hashes.contains(world.hash()));
  world.set(entity, Marked{});
  EXPECT_TRUE(hashes.insert(world.hash()).second);
  world.set_singleton(Score{});
  EXPECT_TRUE(hashes.insert(world.hash()).second);
  world.singleton<Score>().points = 1;
  EXPECT_TRUE(hashes.insert(world.hash()).second);
}

TEST(StateHash, SeesWhichHandlesComeNext) {
  const auto destroying = [](std::size_t first) {
    return hash_after([&](World& world) {
      const std::vector<Entity> pair = create_counted(world, 2);
      world.destroy(pair[first]);
      world.destroy(pair[1 - first]);
    });
  };
  EXPECT_NE(destroying(0), destroying(1));
}

}  // namespace
}  // namespace muster::state_hash_test
