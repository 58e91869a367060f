#include <array>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "engine/host/render/studio.hpp"

namespace muster {
namespace {

using namespace support;

struct Overlays : testing::Test, Studio {
  std::vector<Color> picture_of(std::string_view text) {
    overlay.clear();
    overlay.add_text({10, 10}, text);
    shoot();
    return image.pixels;
  }

  /// Expects white ink of this area, with many pixels that it covers in part, and starts afresh.
  void expect_smooth(float area) {
    shoot();
    EXPECT_NEAR(ink(), area, area * 0.02F);
    EXPECT_GT(find([](Color c) { return c.g > 20 && c.g < 235; }).count, 50);
    overlay.clear();
  }

  static constexpr float half_turn = std::numbers::pi_v<float>;
  Overlay& overlay = list.overlay;
};

TEST_F(Overlays, RectanglesCoverExactlyTheirPixelsAndBlendInOrder) {
  overlay.add_rectangle({{10, 20}, {50, 40}}, red);
  overlay.add_rectangle({{30, 20}, {50, 40}}, blue.with_alpha(128));
  shoot();
  EXPECT_EQ(find(not_black).bounds, (Box{{10, 20}, {50, 40}}));
  EXPECT_EQ(image.at(29, 39), red);
  EXPECT_NEAR(image.at(30, 20).r, 127, 1);
  EXPECT_NEAR(image.at(30, 20).b, 128, 1);
}

TEST_F(Overlays, RoundedCornersLoseTheRightArea) {
  overlay.add_rectangle({{10, 10}, {110, 90}}, white, 30);
  shoot();
  EXPECT_NEAR(ink(), 8000 - (4 - std::numbers::pi_v<float>)*900, 10);
}

TEST_F(Overlays, AnEndlessRectangleFillsThePicture) {
  overlay.add_rectangle(Box{}.grown(INFINITY), white, 5);
  overlay.add_rectangle({{0, 0}, {NAN, 50}}, red);
  shoot();
  EXPECT_EQ(ink(), 320 * 200);
}

TEST_F(Overlays, LinesAreSmoothAndAsWideAsAsked) {
  for (const float width : {0.4F, 1.F, 9.F}) {
    overlay.add_line({20, 30}, {260, 100}, width, white);
    expect_smooth(250 * width + half_turn * width * width / 4);
    EXPECT_LT(length(find(not_black).bounds.centre() - Vec2{140, 65}), 1);
  }
}

TEST_F(Overlays, CirclesAndRingsAreSmoothAndHaveTheirArea) {
  overlay.add_circle({100.3F, 90}, 40, white);
  expect_smooth(half_turn * 1600);
  for (const float radius : {10.F, 15.F, 90.F}) {
    overlay.add_ring({160, 100}, radius, 3, white);
    expect_smooth(2 * half_turn * radius * 3);
    EXPECT_EQ(image.at(160, 100), black);
  }
}

TEST_F(Overlays, PolygonsAreSmoothEitherWayRoundAndWithRepeatedCorners) {
  std::array<Vec2, 6> corners{{{50, 20}, {130, 50}, {130, 50}, {100, 130}, {20, 100}, {50, 20}}};
  for (int way = 0; way < 2; ++way, std::ranges::reverse(corners)) {
    overlay.add_polygon(corners, white);
    expect_smooth(7300);
  }
}

TEST_F(Overlays, ANeedleIsSmoothAndEndsAtItsTip) {
  overlay.add_polygon(std::array<Vec2, 3>{{{20, 20}, {220, 90}, {20, 26}}}, white);
  expect_smooth(600);
  EXPECT_LE(find(not_black).bounds.high.x, 221);
}

TEST_F(Overlays, TranslucentShapesCoverNoPixelTwice) {
  const Color veil = white.with_alpha(100);
  overlay.add_polygon(std::array<Vec2, 5>{{{10, 10}, {90, 20}, {110, 70}, {60, 110}, {5, 80}}}, veil);
  overlay.add_ring({220, 100}, 70, 20, veil);
  shoot();
  EXPECT_EQ(std::ranges::max(image.pixels, {}, &Color::g).g, 100);
}

TEST_F(Overlays, ShapesThatAreEmptyOrNotFiniteDrawNothing) {
  for (const float bad : {NAN, INFINITY}) {
    overlay.add_line({10, 10}, {bad, 50}, 3, white);
    overlay.add_circle({50, 50}, bad, white);
    overlay.add_ring({bad, 50}, 30, 2, white);
    overlay.add_polygon(std::array<Vec2, 4>{{{0, 0}, {90, 0}, {90, 90}, {bad, 90}}}, white);
    overlay.add_text({bad, 10}, "lost");
  }
  overlay.add_circle({50, 50}, -5, white);
  overlay.add_polygon(std::array<Vec2, 3>{{{0, 0}, {9, 9}, {50, 50}}}, white);
  shoot();
  EXPECT_EQ(ink(), 0);
}

TEST_F(Overlays, HigherKeysLieOnTopAndEqualKeysKeepTheirOrder) {
  overlay.set_order(2);
  overlay.add_circle({10, 10}, 5, red);
  overlay.set_order(0);
  for (int layer = 0; layer < 50; ++layer)
    overlay.add_rectangle({{0, 0}, {40, 20}}, layer < 49 ? white : blue);
  overlay.set_order(-1);
  overlay.add_rectangle({{0, 0}, {60, 20}}, green);
  shoot();
  EXPECT_EQ(image.at(10, 10), red);
  EXPECT_EQ(image.at(30, 10), blue);
  EXPECT_EQ(image.at(50, 10), green);

  overlay.clear();
  overlay.add_circle({}, 1, red);
  EXPECT_EQ(overlay.keys()[0], 0);
}

TEST_F(Overlays, BoldTextIsHeavier) {
  picture_of("weight");
  const float regular = ink();
  overlay.clear();
  overlay.add_text({10, 10}, "weight", {.bold = true});
  shoot();
  EXPECT_GT(ink(), regular * 1.3F);
  EXPECT_NEAR(find(not_black).bounds.size().x, text_width("weight", {.bold = true}), 2);
}

TEST_F(Overlays, TextIsAsWideAsMeasuredAndAlignsOnItsAnchor) {
  const float width = text_width("Héllo, мир", {.size = 24});
  for (const auto& [align, left] : {std::pair{Align::left, 160.F}, std::pair{Align::centre, 160 - width / 2},
                                    std::pair{Align::right, 160 - width}}) {
    overlay.clear();
    overlay.add_text({160, 50}, "Héllo, мир", {.size = 24, .color = red, .align = align});
    shoot();
    const Box bounds = find(reddish).bounds;
    EXPECT_NEAR(bounds.low.x, left, 3);
    EXPECT_NEAR(bounds.high.x, left + width, 3);
    EXPECT_TRUE(bounds.low.y >= 50 && bounds.high.y <= 74);
  }
}

TEST_F(Overlays, BytesThatAreNotUtf8ShowAsReplacementCharacters) {
  EXPECT_TRUE(picture_of("a\xff!\xc3") == picture_of("a\ufffd!\ufffd"));
  EXPECT_TRUE(picture_of("\xc1\x81") == picture_of("\ufffd\ufffd"));  // an overlong A
  EXPECT_FALSE(picture_of("\ufffd") == picture_of(""));
}

TEST_F(Overlays, TextSurvivesTheAtlasFillingUp) {
  const std::vector<Color> alone = picture_of("steady");
  for (int size = 200; size < 256; ++size) {
    overlay.add_text({0, 0}, "WM", {.size = static_cast<float>(size), .color = white.with_alpha(0)});
  }
  shoot();
  EXPECT_TRUE(image.pixels == alone);
  EXPECT_TRUE(picture_of("steady") == alone);
}

}  // namespace
}  // namespace muster
