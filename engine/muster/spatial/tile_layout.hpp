// How a Tiling divides the plane, and what its vector loops work on.
#pragma once

#include <limits>

#include "muster/core/reflect.hpp"

namespace muster::detail {

/// Tiles wrap around in both directions, so distant places share one. That bounds memory however far apart
/// the discs are.
struct TileLayout {
  float side = 1;     // more than twice the largest radius, so that a halo reaches only the next tiles
  float largest = 0;  // radius
  std::uint32_t columns = 0;
  std::uint32_t rows = 0;  // both are powers of two
};

/// A disc's tile in 32 bits, or 0 for an index that takes no part. Each axis has a code: four times the line,
/// plus 1 if the disc is in the halo of the line before, and 2 if in that of the line after.
struct TileKey {
  static constexpr std::uint32_t most_columns = 1U << 16U;
  static constexpr std::uint32_t most_rows = 1U << 11U;

  static constexpr std::uint32_t of(std::uint32_t column_code, std::uint32_t row_code) {
    return 1U << 31U | row_code << 18U | column_code;
  }
  static constexpr std::uint32_t own(std::uint32_t key) { return key >> 31U; }
  static constexpr std::uint32_t column_code(std::uint32_t key) { return key % (4 * most_columns); }
  static constexpr std::uint32_t row_code(std::uint32_t key) { return (key >> 18U) % (4 * most_rows); }
  static constexpr bool is_in(std::uint32_t key, std::uint32_t column, std::uint32_t row) {
    return (key | of(3, 3)) == of(4 * column + 3, 4 * row + 3);
  }
};

/// Some of the discs, by index. The arrays go on to a whole number of `tile_lanes`.
struct Discs {
  const float* x;
  const float* y;
  const float* radius;  // negative for an index that takes no part
  std::size_t count;
};

/// How a record of a Tiling starts.
struct TiledPoint {
  Vec2 at;
  float radius;
  std::uint32_t key;
};

inline constexpr std::size_t tile_lanes = 16;
inline constexpr std::size_t tile_batch = 256;

/// Discs of one tile that are worked on together.
struct alignas(cache_line) TileGroup {
  std::array<float, tile_lanes> x;
  std::array<float, tile_lanes> y;
  std::array<float, tile_lanes> radius;
  std::array<std::uint32_t, tile_lanes> place;
  std::array<std::uint32_t, tile_lanes> contacts_left;

  /// Moves those that have had all their contacts out of everyone's reach. Returns whether that is all of
  /// them.
  bool retire_finished() {
    std::size_t finished = 0;
    for (std::size_t lane = 0; lane < tile_lanes; ++lane) {
      if (contacts_left[lane] != 0) continue;
      x[lane] = std::numeric_limits<float>::infinity();
      ++finished;
    }
    return finished == tile_lanes;
  }
};

}  // namespace muster::detail
