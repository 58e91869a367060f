#include "muster/spatial/contacts.hpp"

#include <map>

#include "support/errors.hpp"
#include "support/machines.hpp"

namespace muster::contacts_test {
namespace {

struct Ball {
  Vec2 at;
  float radius;
};
MUSTER_COMPONENT(Ball, at, radius);

struct Odd {};
MUSTER_TAG(Odd);

/// Depends on who was met, and in which order.
struct Trail {
  std::uint32_t name;
  std::uint32_t met;
  float pull;
  bool operator==(const Trail&) const = default;
};
MUSTER_FIELDS(Trail, name, met, pull);

constexpr auto describe = [](Entity entity, Ball ball) {
  return Disc<Trail>{ball.at, ball.radius, {entity.index, 0, 0}};
};

constexpr auto react = [](Trail& own, const Disc<Trail>& self, const Contact<Trail>& other) {
  own.met = own.met * 31 + other.data.name + other.data.met + (other.has_lower_index ? 1 : 2);
  own.pull = own.pull / 2 + (other.radius - self.radius);
};

using Scatter = FunctionRef<Ball(Random&)>;

/// With gaps among the indices, and rows in another order than the indices.
void fill(World& world, std::uint32_t count, Scatter scatter) {
  Random random(count, 0, 0, 0);
  std::vector<Entity> made;
  made.reserve(count + count / 8);
  for (std::uint32_t ball = 0; ball < count + count / 8; ++ball)
    made.push_back(world.create(scatter(random)));
  for (std::size_t ball = 0; ball < count / 8; ++ball) world.destroy(made[ball * 9]);
  for (std::size_t ball = 0; ball < made.size(); ball += 3) world.set(made[ball], Odd{});
}

void expect_exact(Contacts<Trail>& contacts, const World& world, std::uint32_t most_contacts = UINT32_MAX) {
  std::map<Entity, Disc<Trail>> by_index;
  world.each([&](Entity entity, Ball ball) { by_index.emplace(entity, describe(entity, ball)); });
  const std::vector<std::pair<Entity, Disc<Trail>>> discs(by_index.begin(), by_index.end());
  std::vector<std::pair<Entity, Trail>> expected;
  for (std::size_t sample = 0; sample < discs.size(); sample += 1 + discs.size() / 400) {
    auto [entity, self] = discs[sample];
    std::uint32_t met = 0;
    for (const auto& [other, disc] : discs) {
      const float reach = self.radius + disc.radius;
      if (other != entity && distance_squared(self.at, disc.at) <= reach * reach && met++ < most_contacts)
        react(self.data, self, Contact<Trail>{disc, other < entity});
    }
    expected.emplace_back(entity, self.data);
  }
  for (const support::Machine& machine : support::machines()) {
    contacts.resolve({*machine.executor, machine.simd}, Query<Ball>(world), describe, react, most_contacts);
    for (const auto& [entity, trail] : expected)
      ASSERT_TRUE(contacts.outcome(entity) == trail) << machine.name << ", entity " << entity.index;
  }
}

Vec2 in_square(Random& random, float side) { return random.inside(Box::around({}, {side, side})); }

// One object serves all, so each also has to cope with the layout that the last one left.
TEST(Contacts, AreThoseOfALoopOverAllPairsInAnyCrowd) {
  Contacts<Trail> contacts;
  const auto check = [&](std::string_view what, std::uint32_t count, Scatter scatter) {
    SCOPED_TRACE(what);
    World world;
    fill(world, count, scatter);
    expect_exact(contacts, world);
  };
  for (const std::uint32_t count : {0, 1, 2, 17, 9000})
    check("even", count, [](Random& random) { return Ball{in_square(random, 150), 0.5F}; });
  check("dense", 600, [](Random& random) { return Ball{in_square(random, 4), 0.5F}; });
  check("on one point", 300, [](Random& /*random*/) { return Ball{{5, -5}, 0}; });
  check("rim to rim", 600, [](Random& random) {
    const Vec2 at = in_square(random, 30);
    return Ball{{std::floor(at.x), std::floor(at.y)}, 0.5F};
  });
  check("with giants", 600, [](Random& random) {
    const Vec2 at = in_square(random, 80);
    return Ball{at, random.below(50) == 0 ? 15 : random.between(0, 1)};
  });
  check("with stragglers", 900, [](Random& random) {
    return Ball{in_square(random, random.below(100) == 0 ? 1e8F : 40), 1};
  });
  check("in a long line", 30'000, [](Random& random) { return Ball{{3, random.between(0, 2e4F)}, 0.2F}; });
  check("far from the origin", 500, [](Random& random) {
    return Ball{in_square(random, 50) + Vec2{1e7F, -1e7F}, 0.7F};
  });
  for (const float side : {1e-20F, 1e15F})
    check("tiny and huge", 200, [&](Random& random) { return Ball{in_square(random, side), side / 30}; });
}

TEST(Contacts, PastTheLimitAreLeftOut) {
  Contacts<Trail> contacts;
  World world;
  fill(world, 1200, [](Random& random) {
    return Ball{in_square(random, random.below(4) == 0 ? 20 : 1.5F), 0.5F};
  });
  for (const std::uint32_t most : {0, 3, 256, 400}) expect_exact(contacts, world, most);
}

TEST(Contacts, AnEntityThatTookNoPartHasNoOutcome) {
  World world;
  const Entity before = world.create();
  world.create(Ball{});
  InlineExecutor executor;
  Contacts<Trail> contacts;
  contacts.resolve({executor, best_simd()}, Query<Ball>(world), describe, react);
  for (const Entity outsider : {before, world.create(Ball{})})
    EXPECT_TRUE(support::is_misuse([&] { contacts.outcome(outsider); }, {"took no part"}));
}

}  // namespace
}  // namespace muster::contacts_test
