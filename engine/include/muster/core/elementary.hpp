// Sine, exponent, logarithm and their kin, with the same bits on every machine. The C library's differ
// between releases and between processors.
//
// Each works in doubles, with only the operations that IEEE 754 defines exactly, and rounds once. So it is
// within 0.51 of a unit in the last place. Zeros, infinities and NaN give what they do in C. None has a
// table or a loop, so a system that calls them can vectorise.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "muster/core/math.hpp"

namespace muster {

/// `sin` and `cos` take a larger angle as this one. Floats are two radians apart by then.
inline constexpr float largest_angle = 0x1p24F;

namespace detail {

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

/// Adding it to a smaller number rounds that to a whole one, which the lowest bits of the sum then hold.
inline constexpr double rounder = 0x1.8p52;

template <class... Higher>
constexpr double polynomial([[maybe_unused]] double x, double lowest, Higher... higher) {
  if constexpr (sizeof...(Higher) == 0) {
    return lowest;
  } else {
    return lowest + x * polynomial(x, higher...);
  }
}

constexpr bool has_sign_bit(float x) { return std::bit_cast<std::int32_t>(x) < 0; }
constexpr float magnitude(float x) {
  return std::bit_cast<float>(std::bit_cast<std::int32_t>(x) & INT32_MAX);
}

/// The sine of `angle` plus a whole number of quarter turns.
inline float sine_after(float angle, std::uint64_t quarters) {
  const auto x = static_cast<double>(clamp(angle, -largest_angle, largest_angle));
  const double rounded = x * (2 / std::numbers::pi) + rounder;
  const double axis = rounded - rounder;
  // A quarter turn in three parts, of which the first two are short enough for exact products.
  const double r = x - axis * 0x1.921fb54p0 - axis * 0x1.10b4611p-30 - axis * 0x1.4c4c6628b80dcp-59;
  const double rr = r * r;
  const double across =
      r * polynomial(rr, 1.0, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800);
  const double along =
      polynomial(rr, 1.0, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600);
  const std::uint64_t quadrant = std::bit_cast<std::uint64_t>(rounded) + quarters;
  const auto size = std::bit_cast<std::uint64_t>((quadrant & 1U) == 0 ? across : along);
  const auto sine = static_cast<float>(std::bit_cast<double>(size ^ (quadrant >> 1U << 63U)));
  return magnitude(angle) < infinity ? sine : not_a_number;
}

/// Its result for NaN means nothing.
inline float exponential(double x) {
  constexpr double beyond_floats = 110;
  const double low = x < beyond_floats ? x : beyond_floats;
  const double held = low > -beyond_floats ? low : -beyond_floats;
  const double rounded = held * std::numbers::log2e + rounder;
  const double r = held - (rounded - rounder) * std::numbers::ln2;
  const auto power_of_two = std::bit_cast<double>((std::bit_cast<std::uint64_t>(rounded) + 1023) << 52U);
  return static_cast<float>(power_of_two * polynomial(r, 1.0, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120,
                                                      1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880));
}

/// Its result for NaN, or below zero, means nothing.
constexpr double logarithm(float x) {
  // x is m times a power of two, with m between the square roots of a half and of two.
  constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
  constexpr auto least_m = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  const auto wide = static_cast<double>(x);
  const std::uint64_t biased = (std::bit_cast<std::uint64_t>(wide) + one - least_m) >> 52U;
  const auto m = std::bit_cast<double>(std::bit_cast<std::uint64_t>(wide) - (biased << 52U) + one);
  const double power =
      std::bit_cast<double>(std::bit_cast<std::uint64_t>(rounder) + biased) - (rounder + 1023);
  const double s = (m - 1) / (m + 1);
  const double of_finite = power * std::numbers::ln2 + s * polynomial(s * s, 2.0, 2.0 / 3, 2.0 / 5, 2.0 / 7,
                                                                      2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15);
  const double of_positive = x < infinity ? of_finite : wide;
  return x > 0 ? of_positive : -std::numeric_limits<double>::infinity();
}

constexpr bool is_whole(float x) {
  constexpr float all_whole_from = 0x1p23F;
  const float held = min(magnitude(x), all_whole_from);
  return held + all_whole_from - all_whole_from == held;
}

}  // namespace detail

/// Of an angle in radians.
inline float sin(float angle) { return detail::sine_after(angle, 0); }
inline float cos(float angle) { return detail::sine_after(angle, 1); }

/// The angle from the x axis to the point (x, y), from -pi to pi.
inline float atan2(float y, float x) {
  constexpr double half_turn = std::numbers::pi;
  const float up = detail::magnitude(y);
  const float along = detail::magnitude(x);
  // The angle in the first octant, from the nearer of its two sides. Two zeros give 0, and two infinities 1.
  const double ratio = static_cast<double>(min(up, along)) / static_cast<double>(max(up, along));
  const double slope = up != along ? ratio : static_cast<double>(up > 0 ? 1.F : 0.F);
  const bool steep = slope > std::numbers::sqrt2 - 1;
  const double t = steep ? (slope - 1) / (slope + 1) : slope;
  const double octant = (steep ? half_turn / 4 : 0) +
                        t * detail::polynomial(t * t, 1.0, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11,
                                               1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21, -1.0 / 23);
  const double quadrant = up > along ? half_turn / 2 - octant : octant;
  const auto angle = static_cast<float>(detail::has_sign_bit(x) ? half_turn - quadrant : quadrant);
  const float either_way = detail::has_sign_bit(y) ? -angle : angle;
  return up + along >= 0 ? either_way : detail::not_a_number;
}

/// e to the power of x.
inline float exp(float x) {
  const float value = detail::exponential(static_cast<double>(x));
  return detail::magnitude(x) >= 0 ? value : detail::not_a_number;
}

/// The natural logarithm.
inline float log(float x) {
  const auto value = static_cast<float>(detail::logarithm(x));
  return x >= 0 ? value : detail::not_a_number;
}

/// A negative base needs a whole exponent.
inline float pow(float base, float exponent) {
  const float size = detail::magnitude(base);
  const float raised = detail::exponential(static_cast<double>(exponent) * detail::logarithm(size));
  const float unsigned_power = size == 1 ? 1 : raised;
  const float of_odd = detail::has_sign_bit(base) ? -unsigned_power : unsigned_power;
  const float of_whole = detail::is_whole(exponent / 2) ? unsigned_power : of_odd;
  const float of_fraction = base < 0 && size < detail::infinity ? detail::not_a_number : unsigned_power;
  const float of_numbers = detail::is_whole(exponent) ? of_whole : of_fraction;
  const float power = size + detail::magnitude(exponent) >= 0 ? of_numbers : detail::not_a_number;
  return exponent == 0 || base == 1 ? 1 : power;
}

}  // namespace muster
