#include <cmath>

#include <gtest/gtest.h>

#include "engine/host/render/studio.hpp"

namespace muster {
namespace {

using namespace support;

void form_square(DrawList& list, const Model& model, Vec2 centre, int side, Color color) {
  Instance* next = list.add_crowd(model, static_cast<std::size_t>(side) * side).data();
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec2 place{static_cast<float>(2 * column - side + 1), static_cast<float>(2 * row - side + 1)};
      *next++ = {.at = centre + place * 0.6F, .color = color};
    }
  }
}

TEST(Crowds, FarAwayTheyAreDotsOfTheirColourInTheirPlace) {
  Studio studio;
  studio.look_from(1000);
  form_square(studio.list, pill(), {-200, 100}, 30, red);
  form_square(studio.list, pill(), {150, -80}, 30, blue);
  EXPECT_EQ(studio.shoot(), FrameStats{.dots = 1800});
  EXPECT_LT(length(studio.find(reddish).bounds.centre() - studio.pixel_of({-200, 1, 100})), 1.5F);
  EXPECT_LT(length(studio.find(bluish).bounds.centre() - studio.pixel_of({150, 1, -80})), 1.5F);
}

TEST(Crowds, AnImpostorLooksLikeItsMesh) {
  Studio studio;
  studio.look_from(20);
  studio.stand(pill(), {2, 1}, red);
  EXPECT_EQ(studio.shoot(), FrameStats{.impostors = 1});
  const Patch body = studio.find(reddish);
  const Patch shadow = studio.find(shaded);
  studio.renderer.set_detail(Detail::full);
  EXPECT_EQ(studio.shoot(), FrameStats{.meshes = 1});
  EXPECT_NEAR(body.count, studio.find(reddish).count, body.count * 0.2);
  EXPECT_NEAR(shadow.count, studio.find(shaded).count, shadow.count * 0.3);
  EXPECT_LT(length(body.bounds.centre() - studio.find(reddish).bounds.centre()), 2);
}

TEST(Crowds, AWallHidesTheImpostorBehindItOnly) {
  Studio studio;
  studio.look_from(30);
  studio.list.props.push_back({.model = Model(box_mesh({8, 6, 1}))});
  studio.stand(pill(), {0, -1.2F}, red);
  studio.stand(pill(), {0, 1.2F}, blue);
  EXPECT_EQ(studio.shoot().impostors, 2U);
  EXPECT_EQ(studio.find(reddish).count, 0);
  EXPECT_TRUE(bluish(studio.seen_at({0, 1.6F, 1.2F})));
}

/// Claims several threads, and runs their tasks from the last to the first.
struct BackwardExecutor final : Executor {
  unsigned threads() const override { return 3; }
  void run(std::size_t count, Task task) override {
    while (count > 0) task(--count);
  }
};

TEST(Crowds, EveryInstanceIsCountedOnceWhateverTheExecutor) {
  Studio studio(Detail::medium);
  studio.look_from(20);
  studio.list.camera.pitch = 0.2F;
  form_square(studio.list, pill(), {0, -140}, 250, red);
  const FrameStats stats = studio.shoot();
  EXPECT_GT(std::min({stats.meshes, stats.impostors, stats.dots, stats.culled}), 0U);
  EXPECT_EQ(stats.meshes + stats.impostors + stats.dots + stats.culled, 62500U);

  BackwardExecutor backward;
  EXPECT_EQ(studio.renderer.draw(studio.list, backward), stats);
  EXPECT_TRUE(studio.renderer.read_image().pixels == studio.image.pixels);
}

TEST(Crowds, MostOfAPileIsNotDrawnInFull) {
  Studio studio;
  studio.look_from(20);
  std::ranges::fill(studio.list.add_crowd(pill(), 20000), Instance{.color = red});
  EXPECT_LT(studio.shoot().impostors, 100U);
  EXPECT_TRUE(reddish(studio.seen_at({0, 1, 0})));
}

TEST(Crowds, InstancesThatAreNowhereOrFarOffAreCulled) {
  Studio studio;
  const Model model = pill();
  for (const Detail detail : {Detail::low, Detail::full}) {
    for (const float yaw : {0.F, 0.7F}) {
      studio.renderer.set_detail(detail);
      studio.list.clear();
      studio.look_from(20);
      studio.list.camera.yaw = yaw;
      for (const float bad : {NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e9F}) {
        for (const Vec2 at : {Vec2{bad, 0}, Vec2{0, bad}, Vec2{bad, bad}}) studio.stand(model, at, red);
      }
      EXPECT_EQ(studio.shoot(), FrameStats{.culled = 18});
      EXPECT_EQ(studio.find(reddish).count, 0);
    }
  }
}

TEST(Crowds, AFacingOfAnyLengthTurnsTheModel) {
  Studio studio;
  studio.look_from(20);
  const Model plank(box_mesh({0.4F, 0.4F, 3}));
  Instance& instance = studio.list.add_crowd(plank, 1)[0];
  for (const Detail detail : {Detail::low, Detail::full}) {
    studio.renderer.set_detail(detail);
    for (const float reach : {1.F, 1e-25F, 1e25F, 0.F, NAN}) {
      instance = {.facing = {reach, 0}, .color = red};
      studio.shoot();
      const Patch patch = studio.find(reddish);
      EXPECT_GT(patch.count, 100) << reach;
      EXPECT_EQ(patch.bounds.size().x > patch.bounds.size().y, reach > 0) << reach;
    }
  }
}

}  // namespace
}  // namespace muster
