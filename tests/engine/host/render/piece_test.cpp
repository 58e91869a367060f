#include <cmath>

#include <gtest/gtest.h>

#include "engine/host/render/studio.hpp"
#include "host/render/piece_sorter.hpp"

namespace muster {
namespace {

using namespace support;

struct FreePieces : testing::Test, Studio {
  FreePieces() {
    look_from(25);
    list.to_sun = {-1, 1, 0};
  }

  Model cube{Mesh().append(box_mesh(glm::vec3(1)), glm::vec3(0, -0.5F, 0))};
};

TEST_F(FreePieces, AreScaledThenTurnedAndCastAShadowFromTheAir) {
  const glm::quat eighth = glm::angleAxis(0.785F, glm::vec3(0, 0, 1));
  list.add_pieces(cube, 1)[0] = {{-2, 3, 0}, eighth * 3.F, {5, 0.6F, 0.6F}, red};
  for (const Detail detail : {Detail::low, Detail::medium}) {
    renderer.set_detail(detail);
    shoot();
    EXPECT_TRUE(reddish(seen_at({-0.5F, 4.5F, 0})));
    EXPECT_FALSE(reddish(seen_at({-0.5F, 1.5F, 0})));
    EXPECT_TRUE(shaded(seen_at({1, 0, 0})));
  }
}

TEST_F(FreePieces, MoveAndVanishUnderAStillCamera) {
  stand(pill(), {5, 0}, blue);
  shoot();
  const Image bare = image;
  Piece& piece = list.add_pieces(cube, 1)[0];
  for (const float x : {-4.F, -2.F, 0.F}) {
    piece = {.at = {x, 1, 0}, .color = red};
    shoot();
    EXPECT_LT(length(find(reddish).bounds.centre() - pixel_of(piece.at)), 2);
  }
  piece.scale = {};
  shoot();
  EXPECT_TRUE(image.pixels == bare.pixels);
}

TEST_F(FreePieces, LookTheSameOverAReusedBackdrop) {
  list.props.push_back({.model = cube, .at = {0, 1, 0}, .scale = {4, 2, 1}});
  list.add_pieces(cube, 1)[0] = {.at = {0, 1, -1.5F}, .color = red};
  stand(pill(), {3, 0}, blue);
  shoot();
  const Image first = image;
  shoot();
  EXPECT_TRUE(image.pixels == first.pixels);
}

TEST_F(FreePieces, HideImpostorsBehindThemAndAreHiddenByThoseInFront) {
  stand(pill(), {}, blue);
  const glm::vec3 chest(0, 1.2F, 0);
  Piece& piece = list.add_pieces(cube, 1)[0];
  for (const float toward_eye : {5.F, 1.F, -1.F}) {
    piece = {.at = chest - list.camera.forward() * toward_eye, .scale = {3, 0.5F, 0.5F}, .color = red};
    EXPECT_EQ(shoot().impostors, 1U);
    EXPECT_TRUE((toward_eye > 0 ? reddish : bluish)(seen_at(chest))) << toward_eye;
  }
}

TEST_F(FreePieces, TheGroundHidesWhatHasSunk) {
  list.add_pieces(cube, 1)[0] = {.scale = {1, 6, 1}, .color = red};
  shoot();
  EXPECT_TRUE(reddish(seen_at({0, 2, 0.5F})));
  EXPECT_FALSE(reddish(seen_at({0, -2, 0.5F})));
}

TEST_F(FreePieces, OneOutOfViewStillCastsItsShadowIn) {
  list.add_pieces(cube, 1)[0] = {.at = {-14, 14, 0}, .color = red};
  shoot();
  EXPECT_EQ(find(reddish).count, 0);
  EXPECT_TRUE(shaded(seen_at({0, 0, 0})));
}

TEST_F(FreePieces, ThoseOfOneModelShareABatchWithoutTheLostOnes) {
  const Model round = pill();
  list.add_pieces(round, 2);
  list.add_pieces(cube, 1)[0].at.x = 1e6F;
  const std::span<Piece> more = list.add_pieces(round, 4);
  more[0].at.y = NAN;
  more[1].turn.x = INFINITY;
  more[2].scale.z = 0;
  rendering::PieceSorter sorter;
  sorter.sort(list.pieces(), rendering::Viewpoint(list, window.size()));
  ASSERT_EQ(sorter.batches().size(), 1U);
  EXPECT_EQ(sorter.batches()[0].count, 3U);
  EXPECT_EQ(sorter.batches()[0].level, round.levels().size() - 2);
}

}  // namespace
}  // namespace muster
