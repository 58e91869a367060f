#include <cmath>

#include <gtest/gtest.h>

#include "muster/core/error.hpp"

#include "engine/host/render/studio.hpp"

namespace muster {
namespace {

using namespace support;

TEST(Scene, CloseUpACapsuleIsLitFromTheSunsSideAndCastsAShadow) {
  for (const Detail detail : {Detail::low, Detail::medium}) {
    Studio studio(detail);
    studio.look_from(7);
    studio.list.to_sun = {-1, 1, 0};
    studio.stand(pill(), {}, red);
    EXPECT_EQ(studio.shoot(), FrameStats{.meshes = 1});
    EXPECT_TRUE(reddish(studio.seen_at({0.4F, 1, 0.3F})));
    EXPECT_GT(studio.seen_at({-0.4F, 1, 0.3F}).r, studio.seen_at({0.4F, 1, 0.3F}).r + 40);
    EXPECT_TRUE(shaded(studio.seen_at({1.3F, 0, 0})));
    EXPECT_NEAR(studio.seen_at({-1.3F, 0, 0}).r, grey.r, 10);
  }
}

TEST(Scene, APropShadesAnotherAtMediumDetail) {
  Studio studio(Detail::medium);
  studio.look_from(12);
  studio.list.to_sun = {-1, 1, 0};
  const Model box(box_mesh(glm::vec3(1)));
  studio.list.props = {{.model = box, .scale = {6, 0.2F, 4}}, {.model = box, .scale = {1, 2, 1}}};
  studio.shoot();
  EXPECT_LT(studio.seen_at({1.5F, 0.2F, 0}).r, studio.seen_at({-1.5F, 0.2F, 0}).r - 40);
}

TEST(Scene, TheGroundEndsAtItsEdgesAndTheSkyIsAGradient) {
  Studio studio;
  studio.list.sky = {red, blue};
  studio.list.ground.area = {{-10, -5}, {20, 5}};
  studio.list.ground.color = green;
  studio.shoot();
  EXPECT_GT(studio.seen_at({19, 0, 4}).g, 230);
  EXPECT_EQ(studio.seen_at({21, 0, 4}).g, 0);
  EXPECT_EQ(studio.seen_at({0, 0, -6}).g, 0);
  EXPECT_GT(studio.image.at(0, 0).r, 250);
  EXPECT_GT(studio.image.at(0, 199).b, 250);
}

TEST(Scene, AStillCameraLeavesNothingStale) {
  Studio studio;
  studio.look_from(30);
  studio.shoot();
  const Image bare = studio.image;
  studio.list.props.push_back({.model = pill(), .color = blue});
  studio.stand(pill(), {3, 0}, red);
  studio.shoot();
  EXPECT_GT(studio.find(bluish).count, 50);

  studio.list.clear();
  studio.list.sky = {black, black};
  studio.look_from(30);
  studio.shoot();
  EXPECT_TRUE(studio.image.pixels == bare.pixels);
}

TEST(Scene, DrawsAtOddSizes) {
  for (const PixelSize size : {PixelSize{1, 1}, PixelSize{321, 203}, PixelSize{3, 500}, PixelSize{500, 2}}) {
    Studio studio(Detail::low, size);
    const Model model = pill();
    for (const float distance : {4.F, 40.F, 400.F}) {
      studio.list.clear();
      studio.look_from(distance);
      std::ranges::fill(studio.list.add_crowd(model, 300), Instance{.color = red});
      studio.shoot();
      ASSERT_EQ(studio.image.size, size);
      EXPECT_GT(studio.find(reddish).count, 0) << size.width << " wide, from " << distance;
    }
  }
}

TEST(Scene, AListWithoutOneShowsTheSameSkyAndNeedsNoCamera) {
  Studio studio;
  for (const Sky sky : {Sky{red, blue}, Sky{green, green}, Sky{white, black}}) {
    studio.list.clear();
    studio.list.sky = sky;
    studio.stand(pill(), {1e6F, 0}, red);
    studio.shoot();
    const Image behind_scene = studio.image;
    studio.list.clear();
    studio.list.sky = sky;
    studio.list.camera.distance = NAN;
    studio.list.add_crowd(pill(), 0);
    studio.shoot();
    EXPECT_TRUE(std::ranges::equal(studio.image.pixels, behind_scene.pixels, [](Color a, Color b) {
      return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 2;
    }));
  }
}

TEST(Scene, TheFrameBudgetSteersAutomaticDetail) {
  for (const auto& [budget, meshes] : {std::pair{1e-9F, 0U}, std::pair{1e9F, 2U}}) {
    Studio studio(Detail::automatic, {64, 200});
    studio.renderer.set_frame_budget(budget);
    studio.look_from(20);
    studio.stand(Model(box_mesh({1, 6, 1})), {0, 0}, blue);
    studio.stand(pill(), {1, 2}, red);
    for (int frame = 0; frame < 50; ++frame) studio.shoot();
    EXPECT_EQ(studio.shoot().meshes, meshes);
  }
}

TEST(Scene, RefusesWhatCannotBeDrawn) {
  EXPECT_THROW(Studio(Detail::low, {100000, 1}), InputError);
  Studio studio;
  EXPECT_THROW(studio.renderer.read_image(), Misuse);
  EXPECT_THROW(studio.renderer.set_frame_budget(0), Misuse);
  studio.look_from(10);
  studio.list.camera.yaw = NAN;
  EXPECT_THROW(studio.shoot(), Misuse);
  studio.list.camera = {};
  studio.list.to_sun.y = -1;
  EXPECT_THROW(studio.shoot(), Misuse);
}

}  // namespace
}  // namespace muster
