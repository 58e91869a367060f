#include "muster/draw/camera.hpp"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "muster/core/error.hpp"

namespace muster {
namespace {

constexpr PixelSize screen{800, 600};
constexpr Box meadow{{-30, 10}, {90, 70}};

TEST(Camera, GroundUnderAPixelProjectsBackToIt) {
  for (const float pitch : {0.4F, 0.95F, std::numbers::pi_v<float> / 2}) {
    const Camera camera{.target = {40, -7}, .distance = 55, .yaw = pitch * 3, .pitch = pitch};
    for (const Vec2 pixel : {Vec2{0, 0}, Vec2{400, 300}, Vec2{799, 12}, Vec2{31, 599}}) {
      const Vec2 ground = camera.ground_at(pixel, screen).value();
      EXPECT_LT(length(camera.project({ground.x, 0, ground.y}, screen).value() - pixel), 0.01F);
    }
  }
}

TEST(Camera, MatrixAgreesWithProject) {
  const Camera camera{.target = {3, 4}, .distance = 20, .yaw = 1};
  const glm::vec4 clip = camera.view_projection(screen) * glm::vec4(5, 1, 2, 1);
  const Vec2 pixel{(1 + clip.x / clip.w) * 400, (1 - clip.y / clip.w) * 300};
  EXPECT_LT(length(camera.project({5, 1, 2}, screen).value() - pixel), 0.01F);
}

TEST(Camera, HasNoAnswerBehindTheEyeOrAboveTheHorizon) {
  const Camera camera{.pitch = 0.1F};
  EXPECT_FALSE(camera.project(camera.eye() - camera.forward(), screen));
  EXPECT_FALSE(camera.ground_at({400, 0}, screen));
}

TEST(Camera, HasNoAnswerForWhatIsNotANumber) {
  EXPECT_FALSE(Camera{}.project({NAN, 0, 0}, screen));
  EXPECT_FALSE(Camera{}.ground_at({NAN, 0}, screen));
}

/// How far the field reaches from the middle of the picture toward an edge, where 1 is the edge.
float filled_by(Box field, const Camera& camera, PixelSize size) {
  float most = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::vec3 point((corner & 1) != 0 ? field.low.x : field.high.x, corner & 2,
                          (corner & 4) != 0 ? field.low.y : field.high.y);
    const Vec2 offset = camera.project(point, size).value() - size.extent() / 2;
    most = max(most, 2 * max(std::abs(offset.x) / size.extent().x, std::abs(offset.y) / size.extent().y));
  }
  return most;
}

Input frame_of_input() {
  Input input;
  input.size = screen;
  input.seconds = 0.02F;
  input.mouse = {600, 200};
  return input;
}

TEST(OrbitCamera, StartsWithTheFieldJustFillingThePicture) {
  for (const Box field : {meadow, Box{{0, 0}, {5, 4000}}, Box{{1, 1}, {1, 1}}}) {
    for (const PixelSize size : {screen, PixelSize{200, 900}, PixelSize{1, 1}}) {
      EXPECT_NEAR(filled_by(field, OrbitCamera(field, size).camera(), size), 0.95F, 0.02F);
    }
  }
}

TEST(OrbitCamera, ReframesOnResizeUntilThePlayerMovesIt) {
  OrbitCamera orbit(meadow, {300, 900});
  Input input = frame_of_input();
  orbit.update(input);
  EXPECT_EQ(orbit.camera(), OrbitCamera(meadow, screen).camera());

  input.set(Key::d, true);
  orbit.update(input);
  const Camera moved = orbit.camera();
  input = frame_of_input();
  input.size = {300, 900};
  orbit.update(input);
  EXPECT_EQ(orbit.camera(), moved);
}

TEST(OrbitCamera, ZoomAndDragKeepTheGroundUnderTheCursor) {
  OrbitCamera orbit(meadow, screen);
  Input input = frame_of_input();
  const Camera before = orbit.camera();
  const Vec2 grabbed = before.ground_at(input.mouse, screen).value();
  input.wheel = 3;
  input.set(Button::right, true);
  for (int frame = 0; frame < 40; ++frame, input.start_frame()) orbit.update(input);
  EXPECT_NEAR(orbit.camera().distance / before.distance, 0.512F, 0.001F);

  input.mouse_moved = {-50, 30};
  input.mouse += input.mouse_moved;
  orbit.update(input);
  EXPECT_LT(length(orbit.camera().ground_at(input.mouse, screen).value() - grabbed), 0.01F);
}

TEST(OrbitCamera, StaysNearTheFieldWithTheHorizonOutOfView) {
  OrbitCamera orbit(meadow, screen);
  Input input = frame_of_input();
  input.set(Button::left, true);
  input.set(Key::w, true);
  input.start_frame();
  input.mouse_moved = {1, -100};
  input.wheel = -1000;
  const float first_yaw = orbit.camera().yaw;
  for (int frame = 0; frame < 200; ++frame) orbit.update(input);
  EXPECT_NEAR(orbit.camera().yaw, first_yaw - 1, 0.001F);
  EXPECT_TRUE(orbit.camera().ground_at({0, 0}, screen));
  EXPECT_TRUE(meadow.grown(4).contains(orbit.camera().target));
  EXPECT_FLOAT_EQ(orbit.camera().distance, 2 * OrbitCamera(meadow, screen).camera().distance);
}

TEST(OrbitCamera, KeysTurnItAndBringItHome) {
  OrbitCamera orbit(meadow, screen);
  const Camera start = orbit.camera();
  Input input = frame_of_input();
  input.set(Key::e, true);
  orbit.look_at(meadow.low);
  orbit.update(input);
  EXPECT_GT(orbit.camera().yaw, start.yaw);
  EXPECT_EQ(orbit.camera().target, meadow.low);
  input.set(Key::home, true);
  orbit.update(input);
  EXPECT_EQ(orbit.camera(), start);
}

TEST(OrbitCamera, RefusesAnEmptyOrEndlessField) {
  EXPECT_THROW(OrbitCamera({{1, 1}, {0, 0}}, screen), Misuse);
  EXPECT_THROW(OrbitCamera({{0, 0}, {NAN, 1}}, screen), Misuse);
}

}  // namespace
}  // namespace muster
