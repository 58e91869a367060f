// Against the C library's functions of doubles, whose own error is far below a float's last place.
#include "muster/core/elementary.hpp"

#include <gtest/gtest.h>

#include "muster/core/random.hpp"

namespace muster::elementary_test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::array special{0.F,        -0.F,       1.F,         -1.F,     2.F,       -2.F,  3.F,
                             -3.F,       0.5F,       -0.5F,       1e-45F,   -1e-45F,   3e38F, -3e38F,
                             8388607.5F, 16777215.F, -16777215.F, infinity, -infinity, NAN};

testing::AssertionResult is_rounded(float found, double exact) {
  const auto nearest = static_cast<float>(exact);
  bool good = std::bit_cast<std::uint32_t>(found) == std::bit_cast<std::uint32_t>(nearest);
  if (std::isnan(exact)) {
    good = std::bit_cast<std::uint32_t>(found) == 0x7FC00000;
  } else if (std::isfinite(nearest) && exact != 0) {
    const double last_place = std::ldexp(1.0, std::max(std::ilogb(exact) - 23, -149));
    good = std::abs(static_cast<double>(found) - exact) <= 0.51 * last_place;
  }
  return good ? testing::AssertionSuccess() : testing::AssertionFailure() << found << " for " << exact;
}

TEST(Elementary, FunctionsOfOneNumberAreWithinTheirStatedError) {
  std::vector<float> numbers(special.begin(), special.end());
  for (std::uint64_t bits = 0; bits <= UINT32_MAX; bits += 40'009)
    numbers.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  for (int quarters = 1; quarters < 10'000'000; quarters += 1 + quarters / 100)
    numbers.push_back(static_cast<float>(quarters * std::numbers::pi / 2));
  for (const float x : numbers) {
    const auto wide = static_cast<double>(x);
    const double angle =
        std::isfinite(x) ? static_cast<double>(clamp(x, -largest_angle, largest_angle)) : wide;
    ASSERT_TRUE(is_rounded(sin(x), std::sin(angle))) << "sin " << x;
    ASSERT_TRUE(is_rounded(cos(x), std::cos(angle))) << "cos " << x;
    ASSERT_TRUE(is_rounded(exp(x), std::exp(wide))) << "exp " << x;
    ASSERT_TRUE(is_rounded(log(x), std::log(wide))) << "log " << x;
  }
}

TEST(Elementary, FunctionsOfTwoNumbersAreWithinTheirStatedError) {
  std::vector<Vec2> pairs;
  for (const float a : special) {
    for (const float b : special) pairs.push_back({a, b});
  }
  Random random(1, 0, 0, 0);
  for (int count = 0; count < 30'000; ++count) {
    const auto any = std::bit_cast<std::array<float, 2>>(random.bits());
    pairs.push_back({any[0], any[1]});
    pairs.push_back(random.inside({{-2, -30}, {2, 30}}));
    pairs.push_back({std::abs(any[0]), random.between(-100, 88) / std::log(std::abs(any[0]))});
  }
  for (const auto [a, b] : pairs) {
    const auto first = static_cast<double>(a);
    const auto second = static_cast<double>(b);
    ASSERT_TRUE(is_rounded(pow(a, b), std::pow(first, second))) << "pow " << a << ' ' << b;
    ASSERT_TRUE(is_rounded(atan2(a, b), std::atan2(first, second))) << "atan2 " << a << ' ' << b;
  }
}

TEST(Elementary, PowersThatAFloatHoldsAreExact) {
  EXPECT_EQ(pow(2.F, 10.F), 1024);
  EXPECT_EQ(pow(-3.F, 15.F), -14348907);
  EXPECT_EQ(pow(81.F, 0.25F), 3);
  EXPECT_EQ(pow(2.F, -149.F), 1e-45F);
}

}  // namespace
}  // namespace muster::elementary_test
