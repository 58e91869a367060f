#include <gtest/gtest.h>

#include "host/runner/loop/game_clock.hpp"
#include "host/runner/session/timings.hpp"

namespace muster::running {
namespace {

TEST(FixedStep, GivesSixtyTicksASecondAtAnyFrameRate) {
  for (const int rate : {7, 30, 60, 144, 250}) {
    FixedStep step;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += step.advance(1 / static_cast<float>(rate), 1);
    EXPECT_NEAR(static_cast<float>(ticks) + step.between_ticks(), 600, 0.01) << rate;
  }
}

TEST(FixedStep, FollowsTheSpeedAndForgetsAStall) {
  FixedStep step;
  EXPECT_EQ(step.advance(0.125F, 8), 60);
  EXPECT_EQ(step.advance(0.125F, 0), 0);
  EXPECT_EQ(step.advance(100, 1), 15);
}

TEST(Timings, PercentilesAreWithinAHundredth) {
  Timings timings;
  EXPECT_EQ(timings.percentile(0.5), 0);
  for (int sample = 1000; sample > 0; --sample) timings.add(static_cast<float>(sample));
  EXPECT_EQ(timings.mean(), 500.5);
  EXPECT_NEAR(timings.percentile(0.5), 502.5, 2.5);
  EXPECT_NEAR(timings.percentile(0.99), 995, 5);
  EXPECT_EQ(timings.longest(), 1000);
}

}  // namespace
}  // namespace muster::running
