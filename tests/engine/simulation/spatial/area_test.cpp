#include "muster/spatial/areas.hpp"

#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace muster::area_test {
namespace {

struct Marker {
  Vec2 at;
  std::uint32_t layer;
  float score;
};
MUSTER_COMPONENT(Marker, at, layer, score);

/// It depends on every effect and on their order.
struct Trail {
  std::uint32_t hash;
  float sum;

  friend bool operator==(Trail, Trail) = default;
};
MUSTER_FIELDS(Trail, hash, sum);

using Effects = AreaEffects<Trail, std::uint32_t>;

Trail start_of(Entity entity) { return {entity.index, 0}; }

constexpr auto extend = [](Trail& trail, std::uint32_t effect, bool is_target) {
  trail = {trail.hash * 31 + effect, trail.sum + (is_target ? 0.7F : 0.1F)};
};

Vec2 evenly(Random& random) { return random.inside(Box::around({}, {80, 80})); }

/// With ties, points on the rim of whole radii, piles and stragglers.
Vec2 unevenly(Random& random) {
  const Vec2 at = evenly(random);
  if (random.below(200) == 0) return at * 1e5F;
  return random.below(3) == 0 ? at / 100 : Vec2{std::floor(at.x / 4), std::floor(at.y / 4)};
}

struct Crowd {
  // Rows are out of index order, and generations differ.
  Crowd(std::uint32_t count, Vec2 (*scatter)(Random&)) {
    Random random(count, 0, 0, 0);
    world.create_many(count, Marker{});
    for (std::uint32_t index = 0; index < count; index += 3) world.destroy({index, 1});
    world.create_many(count - world.count<Marker>(), Marker{});
    world.each([&](Marker& marker) {
      marker = {scatter(random), random.below(3) * 7, static_cast<float>(random.below(40)) - 9};
    });
    for (int round = 0; round < 8; ++round) {
      for (const float radius : {-1.F, 0.F, 3.F, 25.F, detail::infinity}) {
        for (const Layers layers : {Layers::all(), Layers::only(7), Layers::all_but(7)})
          areas.push_back({scatter(random), radius, layers, {random.below(count + 2), random.below(3)}});
      }
    }
  }

  void fill(AreaIndex& index, Workers workers) const {
    index.rebuild(workers, Query<const Marker&>(world), [](const Marker& marker) {
      return ScoredPlacement{marker.at, marker.layer, marker.score};
    });
  }

  World world;
  std::vector<Area> areas;
};

bool lies_in(const Area& area, const Marker& marker) {
  return (area.layers.bits >> marker.layer & 1U) != 0 && area.radius >= 0 &&
         distance_squared(marker.at, area.centre) <= area.radius * area.radius;
}

Entity highest_by_brute_force(const World& world, const Area& area) {
  Entity best;
  float score = 0;
  world.each([&](Entity entity, const Marker& marker) {
    if (!lies_in(area, marker) || marker.score < score ||
        (marker.score == score && entity.index >= best.index))
      return;
    best = entity;
    score = marker.score;
  });
  return best;
}

std::optional<Trail> trail_by_brute_force(std::span<const Area> areas, Entity entity, const Marker& marker) {
  std::optional<Trail> trail;
  for (std::uint32_t number = 0; number < areas.size(); ++number) {
    if (areas[number].target != entity && !lies_in(areas[number], marker)) continue;
    if (!trail) trail = start_of(entity);
    extend(*trail, number, areas[number].target == entity);
  }
  return trail;
}

void resolve(Effects& effects, std::span<const Area> areas, const AreaIndex& index, Workers workers) {
  effects.clear();
  for (std::uint32_t number = 0; number < areas.size(); ++number) effects.add(areas[number], number);
  effects.resolve(workers, index, start_of, extend);
}

/// Larger crowds come first, so that what they leave in a reused index would show.
void for_each_crowd(FunctionRef<void(const Crowd&)> visit) {
  for (const std::uint32_t count : {4500, 900, 17, 1, 0}) {
    SCOPED_TRACE(std::to_string(count) + " points");
    for (const auto scatter : {evenly, unevenly}) visit(Crowd(count, scatter));
  }
}

TEST(AreaIndex, FindsTheHighestScoreAsALookAtEveryEntityDoes) {
  AreaIndex index;
  for_each_crowd([&](const Crowd& crowd) {
    const std::vector<Area>& areas = crowd.areas;
    std::vector<Entity> expected;
    expected.reserve(areas.size());
    for (const Area& area : areas) expected.push_back(highest_by_brute_force(crowd.world, area));
    for (const support::Machine& machine : support::machines()) {
      crowd.fill(index, {*machine.executor, machine.simd});
      std::vector<Entity> found;
      found.reserve(areas.size());
      for (const Area& area : areas) found.push_back(index.highest(area.centre, area.radius, area.layers));
      ASSERT_TRUE(found == expected) << machine.name;
    }
  });
}

TEST(AreaEffects, ActInOrderAsALoopOverAllPairsDoes) {
  AreaIndex index;
  Effects effects;
  for_each_crowd([&](const Crowd& crowd) {
    std::vector<Area> wide(crowd.areas.begin(), crowd.areas.begin() + 30);
    wide.resize(300, {{}, 25});  // more than a group has entities
    for (const std::span<const Area> areas :
         {std::span<const Area>(wide), std::span(crowd.areas).first(9), {}}) {
      std::vector<std::optional<Trail>> expected;
      crowd.world.each([&](Entity entity, const Marker& marker) {
        expected.push_back(trail_by_brute_force(areas, entity, marker));
      });
      for (const support::Machine& machine : support::machines()) {
        crowd.fill(index, {*machine.executor, machine.simd});
        resolve(effects, areas, index, {*machine.executor, machine.simd});
        std::vector<std::optional<Trail>> found;
        crowd.world.each([&](Entity entity, With<Marker>) { found.push_back(effects.outcome(entity)); });
        ASSERT_TRUE(found == expected) << machine.name << ", " << areas.size() << " areas";
      }
    }
  });
}

class AreaEffectsOnACrowd : public testing::Test {
 protected:
  AreaEffectsOnACrowd() { crowd.fill(index, workers); }

  Crowd crowd{4500, evenly};
  InlineExecutor executor;
  Workers workers{executor, best_simd()};
  AreaIndex index;
  Effects effects;
};

TEST_F(AreaEffectsOnACrowd, DescribeOnlyThoseNearAnAreaAndEachOnce) {
  std::size_t described = 0;
  const auto count = [&](Entity entity) {
    ++described;
    return start_of(entity);
  };
  effects.add({{}, 2}, 0);
  effects.resolve(workers, index, count, extend);
  EXPECT_GT(described, 0U);
  EXPECT_LT(described, 450U);

  described = 0;
  for (int more = 0; more < 20; ++more) effects.add({{}, 100}, 0);
  effects.resolve(workers, index, count, extend);
  EXPECT_EQ(described, 4500U);
}

TEST_F(AreaEffectsOnACrowd, HaveNoOutcomeForAStaleHandleOrAfterClear) {
  const Entity entity = crowd.world.nth<Marker>(0);
  resolve(effects, std::vector<Area>{{{}, 100}}, index, workers);
  EXPECT_TRUE(effects.outcome(entity));
  EXPECT_FALSE(effects.outcome({entity.index, entity.generation + 1}));
  effects.clear();
  EXPECT_FALSE(effects.outcome(entity));
}

TEST_F(AreaEffectsOnACrowd, NeedNoMoreMemoryWhenAreasCoverMoreEntities) {
  std::vector<Area> areas(20, {{}, 1});
  resolve(effects, areas, index, workers);
  for (Area& area : areas) area.radius = 100;
  EXPECT_EQ(support::allocations_in([&] { resolve(effects, areas, index, workers); }), 0U);
}

}  // namespace
}  // namespace muster::area_test
