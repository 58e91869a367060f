#include "muster/spatial/neighbour_index.hpp"

#include "muster/persist/snapshot.hpp"

#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace muster::neighbour_index_test {
namespace {

struct Spot {
  Vec2 at;
  float reach;
  std::uint32_t layer;
};
MUSTER_COMPONENT(Spot, at, reach, layer);

struct Search {
  Vec2 centre;
  float radius;
  Layers layers;
};

struct Found {
  Entity nearest;
  std::vector<Entity> within;
};

using Keep = NeighbourIndex::Keep;
using Scatter = FunctionRef<Vec2(Random&)>;

void rebuild(NeighbourIndex& index, const World& world, const support::Machine& machine,
             Keep keep = Keep::all) {
  index.rebuild(
      {*machine.executor, machine.simd}, Query<const Spot&>(world),
      [](const Spot& spot) {
        return Placement{spot.at, spot.reach, spot.layer};
      },
      keep);
}

Found by_brute_force(const World& world, Search search) {
  Found found;
  float best = search.radius * search.radius;
  world.each([&](Entity entity, const Spot& spot) {
    const float squared = distance_squared(spot.at, search.centre);
    if ((search.layers.bits >> spot.layer & 1U) == 0 || squared > search.radius * search.radius) return;
    found.within.push_back(entity);
    if (!found.nearest || squared < best || (squared == best && entity.index < found.nearest.index)) {
      best = squared;
      found.nearest = entity;
    }
  });
  std::ranges::sort(found.within);
  return found;
}

// One index serves all machines, so each rebuild also has to cope with what the last one left.
void expect_exact(const World& world, std::span<const Search> searches, Keep keep = Keep::all) {
  std::vector<Found> expected;
  for (const Search& search : searches) expected.push_back(by_brute_force(world, search));
  NeighbourIndex index;
  for (const support::Machine& machine : support::machines()) {
    rebuild(index, world, machine, keep);
    for (std::size_t number = 0; number < searches.size(); ++number) {
      const auto [centre, radius, layers] = searches[number];
      std::vector<Entity> within;
      index.within(centre, radius, layers, [&](Neighbour other) { within.push_back(other.entity); });
      ASSERT_TRUE(within == expected[number].within) << machine.name << ", search " << number;
      ASSERT_TRUE(index.nearest(centre, radius, layers) == expected[number].nearest)
          << machine.name << ", search " << number;
    }
  }
}

// Rows end up out of index order, and generations differ.
void populate(World& world, std::uint32_t count, float reach, Scatter scatter) {
  Random random(count, 0, 0, 0);
  world.create_many(count, Spot{});
  for (std::uint32_t index = 0; index < count; index += 3) world.destroy({index, 1});
  world.create_many(count - world.count<Spot>(), Spot{});
  world.each([&](Spot& spot) { spot = {scatter(random), reach, random.below(3) * 7}; });
}

void expect_exact_for(std::uint32_t count, float reach, Scatter scatter) {
  SCOPED_TRACE(std::to_string(count) + " points");
  World world;
  populate(world, count, reach, scatter);
  Random random(2, 0, 0, 0);
  std::vector<Search> searches;
  for (const Layers layers : {Layers::all(), Layers::only(7), Layers::all_but(7)}) {
    for (const float radius : {0.0F, reach, 5 * reach, detail::infinity}) {
      const Vec2 centre = scatter(random);
      searches.push_back({centre, radius, layers});
      if (radius == detail::infinity) continue;
      searches.push_back({centre + Vec2{radius, 0}, radius, layers});
      for (int more = 0; more < 4; ++more) {
        searches.push_back(
            {world.find<Spot>(world.nth<Spot>(random.below(count))).value_or(Spot{}).at, radius, layers});
      }
    }
  }
  searches.push_back({{-1e9F, 3e8F}, 2e9F, Layers::only(0)});
  expect_exact(world, searches);
}

Vec2 in_square(Random& random, float side) { return random.inside(Box::around({}, {side, side})); }

TEST(NeighbourIndex, IsExactForAnEvenCrowdOfAnySize) {
  for (const std::uint32_t count : {0, 1, 2, 9, 300, 8200}) {
    expect_exact_for(count, 3, [](Random& random) { return in_square(random, 100); });
  }
}

TEST(NeighbourIndex, GivesTiesToTheLowestIndexAndIncludesTheRim) {
  expect_exact_for(600, 1, [](Random& random) {
    const Vec2 at = in_square(random, 30);
    return Vec2{std::floor(at.x), std::floor(at.y)};
  });
}

TEST(NeighbourIndex, IsExactForAPileOnOnePoint) {
  for (const std::uint32_t count : {40, 1024, 1025})
    expect_exact_for(count, 1, [](Random&) { return Vec2{5, -5}; });
}

TEST(NeighbourIndex, IsExactForPilesInAThinCrowd) {
  expect_exact_for(4000, 2, [](Random& random) {
    const Vec2 at = in_square(random, 8);
    if (random.below(10) == 0) return at * 20;
    return random.below(2) == 0 ? at / 80 : Vec2{std::floor(at.x) / 64 + 3, std::floor(at.y) / 64};
  });
}

TEST(NeighbourIndex, IsExactForLongSearchesFromAnotherCrowd) {
  World world;
  populate(world, 4500, 1e4F,
           [](Random& random) { return in_square(random, random.below(50) == 0 ? 300 : 40); });
  std::vector<Search> searches;
  world.each([&](Spot& spot, Ordinal ordinal) {
    spot.at = Vec2{std::floor(spot.at.x), spot.at.y} + Vec2{20, 30} * static_cast<float>(spot.layer);
    if (ordinal % 50 == 0)
      searches.push_back({spot.at, ordinal % 100 == 0 ? 210 : spot.reach, Layers::all_but(spot.layer)});
  });
  expect_exact(world, searches);
}

TEST(NeighbourIndex, IsExactOnHugeAndTinyFields) {
  for (const float side : {1e-20F, 1e-4F, 1e7F, 1e15F}) {
    SCOPED_TRACE(side);
    for (const float reach : {0.0F, 1.0F, side / 20}) {
      expect_exact_for(200, reach, [&](Random& random) { return in_square(random, side); });
    }
  }
}

TEST(NeighbourIndex, IsExactForStragglersALineAndACrowdFarFromTheOrigin) {
  expect_exact_for(1000, 2,
                   [](Random& random) { return in_square(random, random.below(100) == 0 ? 1e8F : 60); });
  expect_exact_for(500, 2, [](Random& random) { return Vec2{3, random.between(0, 1000)}; });
  expect_exact_for(500, 2, [](Random& random) { return in_square(random, 50) + Vec2{1e7F, -1e7F}; });
}

TEST(NeighbourIndex, KeepsAllThatOtherLayersCanReach) {
  World world;
  populate(world, 900, 0, [](Random& random) { return in_square(random, 40); });
  std::vector<Search> searches;
  world.each([&](Spot& spot, Ordinal ordinal) {
    spot.at.x += 5 * static_cast<float>(spot.layer);
    spot.reach = static_cast<float>(ordinal % 9);
    searches.push_back({spot.at, spot.reach, Layers::all_but(spot.layer)});
  });
  expect_exact(world, searches, Keep::in_reach_of_other_layers);
}

struct Hidden {};
MUSTER_SWITCHABLE_TAG(Hidden);

struct Other {};
MUSTER_TAG(Other);

/// One tick of a crowd in which about one in `stillness` walks, and fewer do anything else.
void live_a_tick(World& world, std::uint32_t stillness, Vec2 wind, Random& random) {
  std::vector<Entity> chosen;
  world.each([&](Entity entity, Spot& spot) {
    if (random.below(stillness) == 0) spot.at += random.direction() * 0.3F + wind;
    if (random.below(60) == 0) chosen.push_back(entity);
  });
  for (const Entity entity : chosen) {
    const Spot spot = world.get<Spot>(entity);
    switch (random.below(7)) {
      case 0: world.destroy(entity); break;
      case 1: world.create(Spot{spot.at * 0.5F, spot.reach, spot.layer}); break;
      case 2: world.set(entity, Other{}); break;
      case 3: world.set(entity, Hidden{}); break;
      case 4: world.disable<Hidden>(entity); break;
      case 5: world.set(entity, Spot{spot.at, spot.reach, 7 - spot.layer % 14}); break;
      default: world.set(entity, Spot{in_square(random, 50), spot.reach, spot.layer});
    }
  }
}

void expect_exact_tick_after_tick(Keep keep, FunctionRef<void(World&, int tick, Random&)> live) {
  World world;
  populate(world, 3000, 2, [](Random& random) { return in_square(random, 60); });
  const std::vector<support::Machine> machines = support::machines();
  std::vector<NeighbourIndex> indexes(machines.size());
  Random random(3, 0, 0, 0);
  for (int tick = 0; tick < 24; ++tick) {
    live(world, tick, random);
    World shown;
    Snapshot copy;
    copy.take(world);
    copy.restore(shown);
    shown.destroy_all<With<Hidden>>();
    std::vector<std::pair<Search, Found>> searches;
    shown.each([&](const Spot& spot) {
      const Search search{spot.at, spot.reach,
                          keep == Keep::all ? Layers::all() : Layers::all_but(spot.layer)};
      if (random.below(40) == 0) searches.emplace_back(search, by_brute_force(shown, search));
    });
    for (std::size_t number = 0; number < machines.size(); ++number) {
      const auto place = [](const Spot& spot) { return Placement{spot.at, spot.reach, spot.layer}; };
      indexes[number].rebuild({*machines[number].executor, machines[number].simd},
                              Query<const Spot&, Without<Hidden>>(world), place, keep);
      for (const auto& [search, expected] : searches) {
        std::vector<Entity> within;
        indexes[number].within(search.centre, search.radius, search.layers, [&](Neighbour other) {
          if (other.at == world.get<Spot>(other.entity).at) within.push_back(other.entity);
        });
        ASSERT_TRUE(within == expected.within) << machines[number].name << ", tick " << tick;
        ASSERT_TRUE(indexes[number].nearest(search.centre, search.radius, search.layers) == expected.nearest)
            << machines[number].name << ", tick " << tick;
      }
    }
  }
}

TEST(NeighbourIndex, StaysExactWhileAFewOrAllWalkComeAndGo) {
  for (const std::uint32_t stillness : {10, 1}) {
    expect_exact_tick_after_tick(Keep::all, [&](World& world, int /*tick*/, Random& random) {
      live_a_tick(world, stillness, {}, random);
    });
  }
}

TEST(NeighbourIndex, StaysExactWhileCrowdsPassThroughEachOther) {
  expect_exact_tick_after_tick(Keep::in_reach_of_other_layers, [](World& world, int tick, Random& random) {
    live_a_tick(world, 10, {0.2F, 0}, random);
    world.each([&](Spot& spot) { spot.at.y += spot.layer == 7 ? (tick == 0 ? 55 : -0.4F) : 0; });
  });
}

TEST(NeighbourIndex, StaysExactWhileAPileFormsAndTheCrowdDoublesAndHalves) {
  expect_exact_tick_after_tick(Keep::all, [](World& world, int tick, Random& random) {
    world.each([&](Spot& spot) {
      if (tick < 14 && random.below(30) == 0) spot.at = in_square(random, 0.01F) + Vec2{1, 1};
      if (tick == 14) spot.at = in_square(random, 60);
    });
    for (int more = 0; tick == 17 && more < 3000; ++more)
      world.create(Spot{in_square(random, 60), 2, 0}, Other{});
    for (int more = 0; tick == 22 && more < 200; ++more)
      world.create(Spot{{-29 + 0.29F * static_cast<float>(more), 0}, 2, 0});
    if (tick == 20) world.destroy_all<Other>();
  });
}

// Such searches miss some, but a game that has just been loaded must miss the same.
TEST(NeighbourIndex, AnswersSearchesBeyondTheReachAlikeWhateverItHeldBefore) {
  const support::Machine machine = std::move(support::machines().back());
  World world;
  populate(world, 6000, 2, [](Random& random) { return in_square(random, 60); });
  world.each([](Spot& spot) { spot.at.y += spot.layer == 7 ? 50 : 0; });
  Random random(4, 0, 0, 0);
  NeighbourIndex used;
  for (int tick = 0; tick < 10; ++tick) {
    live_a_tick(world, 10, {}, random);
    NeighbourIndex fresh;
    rebuild(used, world, machine, Keep::in_reach_of_other_layers);
    rebuild(fresh, world, machine, Keep::in_reach_of_other_layers);
    std::size_t differing = 0;
    world.each([&](const Spot& spot) {
      for (const Layers layers : {Layers::only(7), Layers::only(0)})
        differing +=
            used.nearest(spot.at + Vec2{0, 1}, 1, layers) != fresh.nearest(spot.at + Vec2{0, 1}, 1, layers)
                ? 1
                : 0;
    });
    ASSERT_EQ(differing, 0U) << tick;
  }
}

TEST(NeighbourIndex, IsEmptyAfterAPlacementHasThrownAndRightAfterTheNextRebuild) {
  const support::Machine machine = std::move(support::machines().front());
  World world;
  populate(world, 3000, 2, [](Random& random) { return in_square(random, 60); });
  NeighbourIndex index;
  rebuild(index, world, machine);
  world.each([](Ordinal place, Spot& spot) { spot = {spot.at * 0.99F, 2, place == 2999 ? 16 : spot.layer}; });
  EXPECT_ANY_THROW(rebuild(index, world, machine));
  EXPECT_FALSE(index.nearest({}, 10));
  world.destroy(world.nth<Spot>(2999));
  rebuild(index, world, machine);
  std::vector<Entity> within;
  index.within({}, 20, [&](Neighbour other) { within.push_back(other.entity); });
  EXPECT_TRUE(within == by_brute_force(world, {{}, 20, Layers::all()}).within);
}

TEST(NeighbourIndex, FindsOnlyWhatTheLastRebuildWasGiven) {
  const support::Machine machine = std::move(support::machines().front());
  NeighbourIndex index;
  EXPECT_FALSE(index.nearest({}, 10));
  World world;
  const Entity entity = world.create(Spot{{3, 4}, 1, 0});
  rebuild(index, world, machine);
  Vec2 seen;
  index.within({}, 5, [&](Neighbour other) { seen = other.at; });
  EXPECT_TRUE(seen == (Vec2{3, 4}));
  EXPECT_FALSE(index.nearest({3, 4}, -1));
  world.destroy(entity);
  rebuild(index, world, machine);
  EXPECT_FALSE(index.nearest({}, 10));
}

TEST(NeighbourIndex, NeedsNoMoreMemoryWhenTheFieldGrows) {
  const support::Machine machine = std::move(support::machines().front());
  World world;
  populate(world, 1000, 1, [](Random& random) { return in_square(random, 10); });
  NeighbourIndex index;
  rebuild(index, world, machine);
  world.each([](Spot& spot) { spot.at *= 1e6F; });
  EXPECT_EQ(support::allocations_in([&] { rebuild(index, world, machine); }), 0U);
}

TEST(NeighbourIndex, RefusesALayerPastTheLast) {
  World world;
  world.create(Spot{{}, 1, 16});
  for (const support::Machine& machine : support::machines()) {
    NeighbourIndex index;
    EXPECT_TRUE(support::is_misuse([&] { rebuild(index, world, machine); }, {"below 16"}));
  }
}

}  // namespace
}  // namespace muster::neighbour_index_test
