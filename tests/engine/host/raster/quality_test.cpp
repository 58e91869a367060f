#include "host/raster/quality.hpp"

#include <gtest/gtest.h>

namespace muster::rendering {
namespace {

/// Runs on a machine that is fast up to step `affordable`, and returns how many frames were slow.
int slow_frames(DetailController& controller, std::size_t affordable, int frames) {
  int slow = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const bool too_much = controller.step() > affordable;
    slow += too_much ? 1 : 0;
    controller.record(too_much ? 0.02F : 0.005F);
  }
  return slow;
}

TEST(DetailController, ClimbsToTheBestOnAFastMachine) {
  DetailController controller(0);
  slow_frames(controller, best_quality, 200);
  EXPECT_EQ(controller.step(), best_quality);
}

TEST(DetailController, SettlesBelowAStepThatIsTooSlowAndRarelyRetriesIt) {
  DetailController controller(0);
  EXPECT_LT(slow_frames(controller, 3, 20000), 60);
  EXPECT_EQ(controller.step(), 3U);
}

TEST(DetailController, RetriesAtOnceWhenTheSceneBecomesLighter) {
  DetailController controller(0);
  slow_frames(controller, 3, 300);
  for (int frame = 0; frame < 45; ++frame) controller.record(0.001F);
  EXPECT_GT(controller.step(), 3U);
}

TEST(DetailController, DropsSeveralStepsAfterAFewVerySlowFrames) {
  DetailController controller(best_quality);
  for (int frame = 0; frame < 3; ++frame) controller.record(1);
  EXPECT_LE(controller.step(), best_quality - 4);
}

TEST(DetailController, ALargerBudgetAdmitsAStepThatWasTooSlow) {
  DetailController controller(0);
  slow_frames(controller, 3, 300);
  controller.set_budget(0.025F);
  slow_frames(controller, 3, 100);
  EXPECT_EQ(controller.step(), 4U);
}

TEST(DetailController, IgnoresAHiccupAndFramesThatTellNothing) {
  DetailController controller(3);
  for (int frame = 0; frame < 100; ++frame) controller.record(frame == 20 ? 2 : 0.001F, false);
  EXPECT_EQ(controller.step(), 3U);
}

}  // namespace
}  // namespace muster::rendering
