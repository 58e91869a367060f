// What a search finds for a cell: the cost of its way, and that way's direction in a byte.
#pragma once

#include <array>
#include <cstdint>

#include "muster/core/math.hpp"

namespace muster::detail::flow {

/// A way's cost is a whole number, with this much for a cell of the cheapest ground.
inline constexpr std::uint32_t cell_cost = 256;
inline constexpr std::uint32_t diagonal_cost = 362;

/// In place of a cost, for a cell that the search has not reached, or has only queued.
inline constexpr std::uint32_t unseen = 0x7800'0000;
inline constexpr std::uint32_t queued = unseen - 1;

/// Lower codes are directions: an octant times `slants`, plus how far it leans from the axis to the diagonal.
inline constexpr std::uint8_t slants = 31;
inline constexpr std::uint8_t goal_in_sight = 253;
inline constexpr std::uint8_t at_goal = 254;
inline constexpr std::uint8_t unknown = 255;

/// The bits of an octant.
inline constexpr std::uint32_t vertical = 4;
inline constexpr std::uint32_t forward = 2;
inline constexpr std::uint32_t leans_forward = 1;

/// By Newton's method, which a compiler can do.
constexpr double root_of(double square) {
  double root = square + 1;
  for (int round = 0; round < 32; ++round) root = (root + square / root) / 2;
  return root;
}

/// Of length 1, or zero for a code that is no direction.
inline constexpr std::array<Vec2, 256> directions = [] {
  std::array<Vec2, 256> table{};
  for (std::uint32_t code = 0; code < 8 * slants; ++code) {
    const std::uint32_t octant = code / slants;
    const double sine = root_of(0.5) * (code % slants) / (slants - 1);
    const auto along = static_cast<float>(root_of(1 - sine * sine) * ((octant & forward) != 0 ? 1 : -1));
    const auto aside = static_cast<float>((octant & leans_forward) != 0 ? sine : -sine);
    table[code] = (octant & vertical) != 0 ? Vec2{aside, along} : Vec2{along, aside};
  }
  return table;
}();

}  // namespace muster::detail::flow
