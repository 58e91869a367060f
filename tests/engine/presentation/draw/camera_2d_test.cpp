#include <gtest/gtest.h>

#include "muster/draw/sprite_2d.hpp"

namespace muster {
namespace {

Camera2D camera_after(Vec2 player, Vec2 world = {2000, 1000}, PixelSize pixels = {800, 600}, float zoom = 1) {
  return Camera2D::following(player, {48, 48}, world, pixels, zoom);
}

TEST(Camera2D, FollowsTheTargetUntilTheWorldEnds) {
  EXPECT_EQ(camera_after({976, 476}).corner(), (Vec2{600, 200}));
  EXPECT_EQ(camera_after({476.25F, 476}).corner(), (Vec2{100.25F, 200}));
  EXPECT_EQ(camera_after({26, 76}).corner(), (Vec2{0, 0}));
  EXPECT_EQ(camera_after({1952, 952}).to_screen(Vec2{2000, 1000}), (Vec2{800, 600}));
  EXPECT_EQ(camera_after({976, 476}, {2000, 1000}, {800, 600}, 2).view(), (Box{{800, 350}, {1200, 650}}));
}

TEST(Camera2D, AWorldSmallerThanTheScreenIsCentredAndNeverShakes) {
  for (int step = 0; step < 500; ++step) {
    const Camera2D camera = camera_after({0.7F * static_cast<float>(step), 0}, {401, 1000});
    ASSERT_EQ(camera.corner().x, -199.5F);
    ASSERT_EQ(camera.to_screen(Vec2{}).x, 199);
  }
}

TEST(Camera2D, AFollowedTargetKeepsItsPixelsAt144FramesASecond) {
  for (const float zoom : {1.F, 2.F / 3, 1.37F, 3.F}) {
    const auto shown = [&](int frame) {
      const Vec2 at = Vec2{5000, 5000} + Vec2{169.7F, -169.7F} * (static_cast<float>(frame) / 144);
      return camera_after(at, {9000, 9000}, {801, 599}, zoom).to_screen(at, {{0, -12}, {48, 48}});
    };
    for (int frame = 1; frame < 500; ++frame) ASSERT_EQ(shown(frame), shown(0)) << zoom << ' ' << frame;
  }
}

}  // namespace
}  // namespace muster
