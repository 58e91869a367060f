#include "muster/core/math.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(Vec2, WhatIsTooShortHasNoDirection) {
  EXPECT_EQ(direction_of({0, -3}), (Vec2{0, -1}));
  EXPECT_EQ(direction_of({}), Vec2{});
  EXPECT_EQ(direction_of({1e-25F, 0}), Vec2{});
}

TEST(Vec2, ThePerpendicularTurnsXToY) { EXPECT_EQ(perpendicular({2, 1}), (Vec2{-1, 2})); }

}  // namespace
}  // namespace muster
