#include <gtest/gtest.h>

#include "muster/core/error.hpp"

#include "engine/presentation/draw/shapes.hpp"

namespace muster::clips_test {
namespace {

struct Clips : testing::Test {
  glm::vec3 offset_in(const ClipPlayback& playback) const {
    return mesh.posed(playback).vertices[0].position - mesh.vertices[0].position;
  }

  Mesh mesh = support::sliding(box_mesh(glm::vec3(1)), {{"Right", {4, 0, 0}}, {"right", {0, 8, 0}}});
};

TEST_F(Clips, LoopEitherWayUnlessPlayedOnce) {
  for (const float seconds : {0.255F, 3.255F, -0.745F})
    EXPECT_NEAR(offset_in({.clip = 0, .seconds = seconds}).x, 1.02, 1e-4);
  EXPECT_EQ(offset_in({.clip = 0, .once = true, .seconds = 7}).x, 4);
  EXPECT_EQ(offset_in({.clip = 0, .once = true, .seconds = -7}).x, 0);
}

TEST_F(Clips, FadeFromAFrameOfAnother) {
  const std::uint32_t from = mesh.clips.frame_of({.clip = 0, .once = true, .seconds = 1});
  const glm::vec3 offset = offset_in({.clip = 1, .fade = 51, .seconds = 0.5F, .from_frame = from});
  EXPECT_LT(glm::distance(offset, glm::vec3(0.8F, 3.2F, 0)), 1e-4F);
}

TEST_F(Clips, AnyPlaybackShowsAPoseOfTheClipOrTheRest) {
  EXPECT_EQ(offset_in({.clip = 2, .fade = 255, .seconds = 0.5F, .from_frame = 9999}), glm::vec3(0));
  for (const float seconds : {NAN, INFINITY, -INFINITY, 3e38F, -1e-20F}) {
    for (const bool once : {false, true})
      EXPECT_NEAR(offset_in({.clip = 1, .once = once, .seconds = seconds}).y, 4, 4) << seconds;
  }
}

TEST_F(Clips, AreFoundByTheirExactNameFirst) {
  EXPECT_EQ(mesh.clips.find("right"), 1);
  EXPECT_EQ(mesh.clips.find("RIGHT"), 0);
  EXPECT_EQ(mesh.clips.find("left"), std::nullopt);
}

TEST_F(Clips, WidenTheBoundsOfAModelOnlyWhileTheyPlay) {
  const Model model(mesh);
  EXPECT_EQ(model.height(), 1);
  EXPECT_NEAR(model.extents_in(1).y, 9, 1e-4);
  EXPECT_GE(model.reach(), 9);
}

TEST_F(Clips, BeyondTheLimitsAreMisuse) {
  EXPECT_THROW(support::sliding({}, {{"lost", {NAN, 0, 0}}}), Misuse);
  const std::array endless{ClipSource{"", 1e6F, [](float /*seconds*/, std::span<glm::mat4> /*joints*/) {}}};
  EXPECT_THROW(ClipSet(std::array{glm::mat4(1)}, endless), Misuse);
}

}  // namespace
}  // namespace muster::clips_test
