// Bars, decals, sprites and particles in a 3D scene, and its hills and fog.
#include <cmath>

#include "engine/host/render/drivers.hpp"

namespace muster::world_marks_test {
namespace {

using namespace support;
using WorldMarks = OnEachDriver;

TEST_P(WorldMarks, ABarIsFilledFromTheLeftAndLiesOverEverything) {
  Studio studio;
  studio.look_from(20);
  studio.list.props.push_back({.model = Model(box_mesh({8, 9, 1})), .at = {0, 0, 2}});
  studio.list.bars = {{{0, 2, 0}, 6, 0.25F, red}, {{0, 2, 900}, 6, 1, blue}, {{NAN, 0, 0}, 6, 1, blue}};
  studio.shoot();
  const Box filled = studio.find(reddish).bounds;
  EXPECT_NEAR(filled.low.x, studio.pixel_of({-3, 2, 0}).x, 2);
  EXPECT_NEAR(filled.high.x, studio.pixel_of({-1.5F, 2, 0}).x, 2);
  EXPECT_LT(studio.seen_at({2, 2, 0}).g, 70);
  EXPECT_EQ(studio.find(bluish).count, 0);
}

TEST_P(WorldMarks, ARingLiesOnTheGroundUnderWhatStandsThere) {
  for (const Detail detail : {Detail::low, Detail::full}) {
    Studio studio(detail);
    studio.look_from(20);
    studio.list.decals = {{.radius = 4, .color = red, .ring_width = 1}, {.at = {7, 0}, .color = blue}};
    studio.stand(pill(), {0, 3.8F}, blue);
    studio.shoot();
    EXPECT_TRUE(reddish(studio.seen_at({3.5F, 0, 0})));
    EXPECT_FALSE(reddish(studio.seen_at({2.5F, 0, 0})));
    EXPECT_TRUE(bluish(studio.seen_at({7, 0, 0})));
    EXPECT_TRUE(bluish(studio.seen_at({0, 0, 3.5F})));
  }
}

TEST_P(WorldMarks, ASpriteStandsUprightAmongTheCrowdWithHolesWhereItIsClear) {
  for (const Detail detail : {Detail::low, Detail::full}) {
    Studio studio(detail);
    studio.look_from(20);
    studio.list.camera.pitch = 0.3F;
    const Picture sheet({{2, 1}, {red, red.with_alpha(0)}});
    studio.list.sprites_3d = {{&sheet, {{0, 0}, {2, 1}}, {0, 0, 0}, {8, 4}}};
    for (const Vec2 at : {Vec2{-3, -1}, Vec2{-1, 1}, Vec2{2, -1}}) studio.stand(pill(), at, blue);
    studio.shoot();
    EXPECT_TRUE(reddish(studio.seen_at({-3, 1, -1})));
    EXPECT_TRUE(bluish(studio.seen_at({-1, 1, 1})));
    EXPECT_TRUE(bluish(studio.seen_at({2, 1, -1})));
  }
}

TEST_P(WorldMarks, AParticleIsTranslucentAndHiddenByAWall) {
  for (const Detail detail : {Detail::low, Detail::medium}) {
    Studio studio(detail);
    studio.look_from(20);
    studio.list.props.push_back({.model = Model(box_mesh({4, 6, 1})), .at = {-5, 0, 2}});
    studio.list.particles = {{{3, 1, 0}, 1, red.with_alpha(128)}, {{-5, 1, 0}, 0.5F, blue}};
    studio.shoot();
    EXPECT_NEAR(studio.seen_at({3, 1, 0}).g, grey.g / 2.0, 12);
    EXPECT_EQ(studio.find(bluish).count, 0);
  }
}

TEST_P(WorldMarks, HillsLiftWhatStandsOnThemAndThePointerFindsThem) {
  for (const Detail detail : {Detail::low, Detail::full}) {
    Studio studio(detail);
    studio.list.camera.distance = 30;
    studio.list.ground = {.area = Box{}.grown(10), .color = grey, .hills = HeightMap({2, 2}, {0, 4, 0, 4})};
    studio.stand(pill(), {5, 0}, red);
    studio.list.decals = {{.at = {0, 5}, .color = blue}};
    studio.shoot();
    EXPECT_LT(length(studio.find(reddish).bounds.centre() - studio.pixel_of({5, 4, 0})),
              detail == Detail::low ? 4 : 2);
    EXPECT_LT(length(studio.find(bluish).bounds.centre() - studio.pixel_of({0, 2, 5})), 2);
    const Vec2 pixel = studio.pixel_of({5, 3, -2});
    const Vec2 pointed = studio.list.ground.under(studio.list.camera, pixel, studio.window.size()).value();
    EXPECT_LT(length(pointed - Vec2{5, -2}), 0.02F);
  }
}

TEST_P(WorldMarks, FogDarkensTheGroundAndAllThatStandsInIt) {
  for (const auto& [detail, distance] :
       {std::pair{Detail::low, 300.F}, {Detail::low, 30.F}, {Detail::full, 30.F}}) {
    Studio studio(detail);
    studio.look_from(distance);
    studio.list.ground.area = Box{}.grown(distance / 3);
    studio.list.ground.fog = Picture({{4, 1}, {black, black, white, white}});
    studio.stand(pill(), {-distance / 5, 0}, red);
    studio.stand(pill(), {distance / 5, 0}, blue);
    studio.shoot();
    EXPECT_EQ(studio.find(reddish).count, 0);
    EXPECT_GT(studio.find(bluish).count, 0);
    EXPECT_LT(studio.seen_at({-distance / 4, 0, distance / 4}).g, 5);
    EXPECT_GT(studio.seen_at({distance / 4, 0, distance / 4}).g, 100);
  }
}

TEST_P(WorldMarks, NumbersThatAreNotFiniteDrawNothing) {
  Studio studio;
  studio.look_from(20);
  const Picture sheet({{1, 1}, {red}});
  for (const float bad : {NAN, INFINITY, -3e38F}) {
    studio.list.bars.push_back({{bad, 0, 0}, bad, bad, red});
    studio.list.decals.push_back({{bad, 0}, 1, red});
    studio.list.particles.push_back({{0, bad, 0}, 1, red});
    studio.list.sprites_3d.push_back({&sheet, {{0, 0}, {1, 1}}, {0, 0, bad}});
  }
  studio.shoot();
  EXPECT_EQ(studio.find(reddish).count, 0);
}

INSTANTIATE_TEST_SUITE_P(, WorldMarks, testing::ValuesIn(drivers), testing::PrintToStringParamName());

}  // namespace
}  // namespace muster::world_marks_test
