#include <rapidcheck.h>

#include "engine/simulation/schedule/rig.hpp"

namespace muster::reductions_test {
namespace {

using namespace samples;

float uneven(const Heat& heat) { return 1 / static_cast<float>(heat.degrees + 1); }

void compare_with_blocks_of_a_vector(std::uint32_t seed, std::uint32_t count) {
  World world;
  Random random(seed, 0, 0, 0);
  for (std::uint32_t made = 0; made < count; ++made) {
    const Heat heat{random.below(5000)};
    if (random.below(3) == 0)
      world.create(heat);
    else if (const Entity marked = world.create(heat, Marked{}); random.below(4) == 0)
      world.disable<Heat>(marked);
  }
  std::vector<float> values;
  world.each([&](const Heat& heat) { values.push_back(uneven(heat)); });
  float total = 0;
  for (std::size_t first = 0; first < values.size(); first += 512) {
    float part = 0;
    for (std::size_t at = first; at < std::min(values.size(), first + 512); ++at) part += values[at];
    total += part;
  }
  const Query<const Heat&> all(world);
  RC_ASSERT(all.sum(uneven) == total);
  for (const support::Machine& machine : support::machines()) {
    const Workers workers{*machine.executor, machine.simd};
    RC_ASSERT(all.sum(workers, uneven) == total);
    RC_ASSERT(
        (values.empty() ? !all.min(workers, uneven) : all.min(workers, uneven) == std::ranges::min(values)));
    RC_ASSERT(
        (values.empty() ? !all.max(workers, uneven) : all.max(workers, uneven) == std::ranges::max(values)));
  }
}

TEST(Reductions, AreThoseOfFixedBlocksOnEveryMachine) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed) { compare_with_blocks_of_a_vector(seed, seed % 5000); }));
  EXPECT_NO_THROW(compare_with_blocks_of_a_vector(1, 200'000));  // more than one round
}

}  // namespace
}  // namespace muster::reductions_test
