#include "muster/core/time.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(Time, DurationsRoundToTheNearestTickAndAtLeastOne) {
  EXPECT_EQ(to_ticks(0), 1);
  EXPECT_EQ(to_ticks(0.024), 1);
  EXPECT_EQ(to_ticks(0.026), 2);
  EXPECT_EQ(to_ticks(0.1), 6);
  EXPECT_EQ(to_ticks(86400), 5184000);
}

}  // namespace
}  // namespace muster
