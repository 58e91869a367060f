#include "muster/core/random.hpp"

#include <array>
#include <set>

#include <gtest/gtest.h>

namespace muster::random_test {
namespace {

TEST(Random, GivesTheSameNumbersInEveryRelease) {
  Random random(1, 2, 3, 4);
  EXPECT_EQ(random.bits(), 0xd5b0af08a8ac4d3fU);
  EXPECT_EQ(random.below(1000), 894U);
  EXPECT_EQ(random.fraction(), 1565613 * 0x1p-24F);
}

TEST(Random, NeighbouringKeysShareNoNumbers) {
  std::set<std::uint64_t> seen;
  for (std::uint64_t key = 0; key < 256; ++key) {
    Random random(key % 4, key / 4 % 4, key / 16 % 4, key / 64);
    for (int draw = 0; draw < 4; ++draw) seen.insert(random.bits());
  }
  EXPECT_EQ(seen.size(), 1024U);
}

TEST(Random, FirstDrawsOfConsecutiveSubjectsAreEven) {
  std::array<int, 6> faces{};
  for (std::uint64_t subject = 0; subject < 60000; ++subject) ++faces.at(Random(1, 0, subject, 0).below(6));
  for (const int count : faces) EXPECT_NEAR(count, 10000, 400);
}

TEST(Random, PointsStayInTheirBoxEvenWhenItIsFlat) {
  Random random(1, 0, 0, 0);
  for (const Box box : {Box{{-3, 1}, {0.1F, 1.0000001F}}, Box{{5, -1e30F}, {5, 1e30F}}}) {
    for (int draw = 0; draw < 1000; ++draw) ASSERT_TRUE(box.contains(random.inside(box)));
  }
}

TEST(Random, DirectionsHaveLengthOneAndDoNotFavourDiagonals) {
  Random random(1, 0, 0, 0);
  int near_an_axis = 0;
  Vec2 sum;
  for (int draw = 0; draw < 10000; ++draw) {
    const Vec2 direction = random.direction();
    ASSERT_NEAR(length(direction), 1, 1e-6);
    constexpr float cosine_of_a_sixteenth_turn = 0.92388F;
    near_an_axis += max(std::abs(direction.x), std::abs(direction.y)) > cosine_of_a_sixteenth_turn ? 1 : 0;
    sum += direction;
  }
  EXPECT_NEAR(near_an_axis, 5000, 200);
  EXPECT_LT(length(sum), 300);
}

}  // namespace
}  // namespace muster::random_test
