#include "engine/simulation/ecs/plugin.hpp"

#include <gtest/gtest.h>

namespace muster::plugin_test {
namespace {

using namespace samples;

TEST(World, ATypeIsTheSameInAProgramAndItsSharedLibrary) {
  ASSERT_NE(plugin::description_of_count(), &detail::component_info<Count>());
  World shared;
  shared.set_singleton(Score{1});
  shared.create(Count{1}, Marked{});
  const Entity theirs = plugin::play(shared);
  EXPECT_EQ(shared.get<Count>(theirs).value, 8U);

  World alone;
  alone.set_singleton(Score{2});
  alone.create(Count{2}, Marked{});
  alone.create(Count{8}, Marked{});
  EXPECT_EQ(shared.hash(), alone.hash());
}

}  // namespace
}  // namespace muster::plugin_test
