// What the two peers of the march share.
#pragma once

#include <algorithm>
#include <array>

#include "bench/crowds/march.hpp"

namespace bench::peer {

inline constexpr std::array<std::array<int, 2>, 8> neighbours{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
inline constexpr float slant = 0.70710678F;
inline constexpr std::array<Vec2, 9> headings{{{-1, 0},
                                               {1, 0},
                                               {0, -1},
                                               {0, 1},
                                               {-slant, -slant},
                                               {slant, -slant},
                                               {-slant, slant},
                                               {slant, slant},
                                               {}}};
inline constexpr float diameter = 2 * March::radius;
inline constexpr float stride = March::speed / 60;
inline constexpr float stiffness = 0.3F;
inline constexpr float longest_push = 0.2F;
inline constexpr float stopping_overlap = 0.04F * diameter;

/// For each cell: its direction in the low byte, and a bit for each neighbour that is a wall in the high one.
inline std::vector<std::uint16_t> ground_of(const March& march) {
  const std::vector<std::uint8_t> directions = search_by_queue(march).directions;
  std::vector<std::uint16_t> ground(directions.begin(), directions.end());
  for (int cell = march.width + 1; cell < (march.height - 1) * march.width - 1; ++cell) {
    for (std::size_t side = 0; side < neighbours.size(); ++side)
      ground[cell] |= static_cast<std::uint16_t>(
          march.walls[cell + neighbours[side][0] + neighbours[side][1] * march.width] << (8 + side));
  }
  return ground;
}

// These are for floats, or for vectors of them.

template <class Real>
[[gnu::always_inline]] inline Real lesser(Real a, Real b) {
  return a < b ? a : b;
}

template <class Real>
[[gnu::always_inline]] inline Real greater(Real a, Real b) {
  return a > b ? a : b;
}

/// `walls` has a bit for each of the neighbours.
template <class Real, class Bits, class Root>
[[gnu::always_inline]] inline void keep_off_walls(Real& x, Real& y, Real inside_x, Real inside_y, Bits walls,
                                                  const Root& root_of) {
  const auto low_x = inside_x < 0.5F;
  const auto low_y = inside_y < 0.5F;
  const Bits on_side = low_x ? walls : walls >> 1;
  const Bits beside = on_side & 1;
  const Bits below = (low_y ? walls >> 2 : walls >> 3) & 1;
  const Bits corner = (low_y ? on_side >> 4 : on_side >> 6) & 1 & ~(beside | below);
  const Real gap_x = low_x ? inside_x : 1 - inside_x;
  const Real gap_y = low_y ? inside_y : 1 - inside_y;
  const Real none{};
  const Real outward =
      corner != 0 ? greater(March::radius / root_of(gap_x * gap_x + gap_y * gap_y + 1e-12F) - 1, none) : none;
  const Real push_x = beside != 0 ? greater(March::radius - gap_x, none) : gap_x * outward;
  const Real push_y = below != 0 ? greater(March::radius - gap_y, none) : gap_y * outward;
  x += low_x ? push_x : -push_x;
  y += low_y ? push_y : -push_y;
}

}  // namespace bench::peer
