#include <gtest/gtest.h>

#include "muster/core/error.hpp"

#include "engine/host/render/studio.hpp"
#include "host/render/picture_cache.hpp"

namespace muster {
namespace {

using namespace support;

struct Pictures : testing::Test, Studio {
  Picture quarters{{{2, 2}, {red, green, blue, white.with_alpha(128)}}};
  static constexpr Box whole{{0, 0}, {2, 2}};
};

TEST_F(Pictures, ShowTheNearestTexelWithItsOpacityAndTint) {
  list.overlay.add_picture(quarters, whole, {{10, 10}, {30, 30}});
  list.overlay.add_picture(quarters, whole, {{40, 10}, {60, 30}}, grey);
  shoot();
  EXPECT_EQ(image.at(19, 19), red);
  EXPECT_EQ(image.at(20, 19), green);
  EXPECT_EQ(image.at(19, 20), blue);
  EXPECT_EQ(image.at(20, 20), grey);
  EXPECT_EQ(image.at(40, 10), Color::hex(0x800000));
}

TEST_F(Pictures, AReversedBoxMirrors) {
  list.overlay.add_picture(quarters, {{2, 0}, {0, 2}}, {{0, 0}, {20, 20}});
  list.overlay.add_picture(quarters, whole, {{20, 20}, {40, 0}});
  shoot();
  EXPECT_EQ(image.at(0, 0), green);
  EXPECT_EQ(image.at(20, 0), blue);
}

TEST_F(Pictures, TilesLeaveNoGapAndNeverShowTheirNeighboursOnTheSheet) {
  for (int tile = 0; tile < 100; ++tile) {
    const auto edge = [](int index) { return static_cast<float>(index) * 3.25F - 0.5F; };
    list.overlay.add_picture(quarters, {{0, 0}, {1, 1}}, {{edge(tile), -0.5F}, {edge(tile + 1), 200}});
  }
  shoot();
  EXPECT_EQ(std::ranges::count(image.pixels, red), 320 * 200);
}

TEST_F(Pictures, KeepTheirOrderAmongOthersAndAreNeverStale) {
  for (const Color color : {green, blue, white}) {
    list.overlay.clear();
    list.overlay.add_picture(quarters, {{0, 0}, {1, 1}}, {{0, 0}, {30, 10}});
    list.overlay.add_picture(Picture({{1, 1}, {color}}), {{0, 0}, {1, 1}}, {{10, 0}, {30, 10}});
    list.overlay.add_rectangle({{20, 0}, {30, 10}}, grey);
    shoot();
    EXPECT_EQ(image.at(5, 5), red);
    EXPECT_EQ(image.at(15, 5), color);
    EXPECT_EQ(image.at(25, 5), grey);
  }
}

TEST_F(Pictures, AreKeptWhileInUseAndThenLetGo) {
  rendering::PictureCache cache;
  cache.bind(quarters);
  for (int frame = 0; frame < 120; ++frame) cache.start_frame();
  EXPECT_FALSE(quarters.is_last_copy());
  cache.start_frame();
  EXPECT_TRUE(quarters.is_last_copy());
}

TEST_F(Pictures, OnTheGroundRunFromLowXAndZAndAreSmoothed) {
  list.ground = {{{-30, -10}, {10, 20}}, black, quarters};
  shoot();
  EXPECT_EQ(seen_at({-25, 0, -7}), red);
  EXPECT_EQ(seen_at({5, 0, -7}), green);
  EXPECT_EQ(seen_at({-25, 0, 17}), blue);
  EXPECT_NEAR(seen_at({-10, 0, -7}).g, 128, 10);
  EXPECT_EQ(seen_at({12, 0, 0}), black);

  list.ground.picture = Picture({{1, 1}, {white}});
  shoot();
  EXPECT_EQ(seen_at({-25, 0, -7}), white);
}

TEST_F(Pictures, OnTheGroundTakeTheShadowsOfMeshesAndImpostors) {
  look_from(20);
  list.ground.color = blue;
  list.ground.picture = Picture({{1, 1}, {grey}});
  list.to_sun = {-1, 1, 0};
  stand(pill(), {}, red);
  for (const Detail detail : {Detail::low, Detail::full}) {
    renderer.set_detail(detail);
    EXPECT_EQ(shoot().meshes, detail == Detail::full ? 1U : 0U);
    EXPECT_TRUE(shaded(seen_at({1.3F, 0, 0})));
    EXPECT_EQ(seen_at({-1.3F, 0, 0}), grey);
  }
}

TEST(Picture, RefusesAnEmptyOrInconsistentImage) {
  EXPECT_THROW(Picture{Image{}}, Misuse);
  EXPECT_THROW(Picture({{2, 2}, {red}}), Misuse);
}

}  // namespace
}  // namespace muster
