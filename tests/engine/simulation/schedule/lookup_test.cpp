// A Lookup answers from copies that were made before the loop. It must say what the world would.
#include "engine/simulation/schedule/rig.hpp"

namespace muster::lookup_test {
namespace {

using namespace samples;

struct Ties {
  Entity first;
  Entity second;
};
MUSTER_COMPONENT(Ties, first, second);

struct Found {
  std::array<std::uint32_t, 6> values{};
  bool operator==(const Found&) const = default;
};
MUSTER_COMPONENT(Found, values);

constexpr std::uint32_t none = UINT32_MAX;

/// From Lookups, or from anything with the same calls.
Found found_by(Ties ties, const auto& counts, const auto& packs, const auto& heats) {
  return {{counts.find(ties.first).value_or(Count{none}).value,
           counts.find(ties.second).value_or(Count{none}).value,
           counts.has(ties.first) ? counts.get(ties.first).value : none,
           packs.find(ties.first).value_or(Packed{none, {}}).first,
           heats.find(ties.first).value_or(Heat{none}).degrees, counts.has({ties.first.index, 9}) ? 1U : 0U}};
}

void look(Found& found, const Ties& ties, Lookup<Count> counts, const Lookup<Packed>& packs,
          Lookup<Heat> heats) {
  found = found_by(ties, counts, packs, heats);
}

void populate(World& world, std::uint32_t count) {
  Random random(count, 0, 0, 0);
  std::vector<Entity> all = create_counted(world, count, Ties{}, Found{});
  for (std::uint32_t number = 0; number < count; ++number) {
    const Entity entity = all[number];
    if (random.below(3) == 0) world.set(entity, Packed{number, {}});
    if (random.below(40) == 0) world.set(entity, Heat{number});
    if (random.below(2) == 0) world.disable<Heat>(entity);
    if (random.below(20) == 0) world.remove<Count>(entity);
    if (random.below(10) == 0) world.destroy(entity);
  }
  world.create_many(count / 20, Count{5});
  // The last is a freed slot's next handle, which nobody has been given.
  const Entity freed = world.create();
  world.destroy(freed);
  all.insert(all.end(), {Entity{}, Entity{UINT32_MAX, 1}, Entity{count, 1}, Entity{0, 1 + (1U << 24U)},
                         Entity{freed.index, freed.generation + 1}});
  const auto any = [&] { return all[all.size() - 1 - random.below(random.below(9) == 0 ? 5 : count)]; };
  world.each([&](Ordinal place, Ties& ties) {
    ties.first = place / 1500 % 3 == 1 ? Entity{} : any();
    ties.second = any();
  });
}

TEST(Lookup, FindsWhatTheWorldHasForLivingDeadAndMadeUpHandlesInAnyArchetype) {
  for (const std::uint32_t count : {30, 20'000}) {
    play_everywhere(Schedule().add<look>("look"), [&](Simulation& simulation) {
      World& world = simulation.world();
      populate(world, count);
      simulation.tick();
      std::size_t wrong = 0;
      std::size_t hits = 0;
      world.each([&](Ties ties, Found found) {
        const Found right = found_by(ties, Lookup<Count>(world), Lookup<Packed>(world), Lookup<Heat>(world));
        wrong += found == right ? 0 : 1;
        hits += right.values[0] != none ? 1 : 0;
      });
      EXPECT_EQ(wrong, 0U);
      EXPECT_GT(hits, count / 4);
    });
  }
}

void turn_to_second(Ties& ties, Found& found, Lookup<Count> counts) {
  ties.first = ties.second;
  found.values[0] = counts.get(ties.first).value;
}

TEST(Lookup, FollowsAHandleThatTheSystemHasJustChanged) {
  play_everywhere(Schedule().add<turn_to_second>("turn"), [](Simulation& simulation) {
    World& world = simulation.world();
    const std::vector<Entity> counted = create_counted(world, 3);
    const Entity seeker = world.create(Ties{counted[1], counted[2]}, Found{});
    simulation.tick();
    EXPECT_EQ(world.get<Found>(seeker).values[0], 2U);
  });
}

}  // namespace
}  // namespace muster::lookup_test
