#include "network/net/tick_checksum.hpp"

#include <gtest/gtest.h>

#include "muster/persist/saved_world.hpp"

#include "engine/simulation/ecs/samples.hpp"

namespace muster::tick_checksum_test {
namespace {

using namespace samples;
using net::checksum_turns;
using net::tick_checksum;

/// It has padding.
struct Shelf {
  bool open = false;
  std::vector<std::uint32_t> items;
};
MUSTER_FIELDS(Shelf, open, items);

struct Store {
  std::vector<Vec2> points;
  std::vector<Shelf> shelves;
  std::string name;
};
MUSTER_SINGLETON(Store, points, shelves, name);

void populate(World& world, std::uint32_t count) {
  const std::vector<Entity> first = create_counted(world, count / 2, Packed{}, Marked{});
  create_counted(world, count / 2, Heat{});
  world.destroy(std::span(first).subspan(10, count / 10));
  Store& store =
      world.set_singleton(Store{std::vector<Vec2>(count), std::vector<Shelf>(count / 16), "store"});
  store.shelves.back().items.resize(count);
}

std::size_t turns_that_differ(const World& a, const World& b) {
  std::size_t differing = 0;
  for (std::uint64_t tick = 1000; tick < 1000 + checksum_turns; ++tick)
    differing += tick_checksum(a, tick) != tick_checksum(b, tick) ? 1 : 0;
  return differing;
}

// clang-format off
const std::array<void (*)(World&), 8> differences{
    [](World& world) { world.set(world.nth<Count>(0), Count{7777}); },
    [](World& world) { world.set(world.nth<Packed>(world.count<Packed>() - 1), Packed{0, {{{}, {0, 1}}}}); },
    [](World& world) { world.disable<Heat>(world.nth<Heat>(20)); },
    [](World& world) { world.remove_all<Marked>(); },
    [](World& world) { world.destroy(world.create()); },
    [](World& world) { world.singleton<Store>().points[50].y = 1; },
    [](World& world) { world.singleton<Store>().shelves.back().items[3] = 1; },
    [](World& world) { world.singleton<Store>().name = "stork"; },
};
// clang-format on

TEST(TickChecksum, ShowsAnyDifferenceAtOnceInASmallWorldAndWithinItsTurnsInALargeOne) {
  for (const std::uint32_t count : {4000, 160'000}) {
    World reference;
    populate(reference, count);
    for (std::size_t number = 0; number < differences.size(); ++number) {
      World other;
      populate(other, count);
      differences[number](other);
      EXPECT_GE(turns_that_differ(reference, other), count < 4096 ? checksum_turns : 1)
          << count << ", " << number;
    }
  }
}

TEST(TickChecksum, IsTheSameForAWorldThatWasLoaded) {
  World played;
  played.create_many(5000, Count{}, Mixed{});
  played.destroy(played.nth<Mixed>(0));
  populate(played, 20'000);
  while (played.count<Mixed>() > 10) played.destroy(played.nth<Mixed>(0));
  World loaded;
  rebuild(capture(played), loaded, "the test");
  EXPECT_EQ(turns_that_differ(played, loaded), 0U);
}

}  // namespace
}  // namespace muster::tick_checksum_test
