// The vector loops of the neighbour index and of contacts. Every instruction set gives the same results.
#pragma once

#include <array>
#include <limits>
#include <span>

#include "muster/core/reflect.hpp"
#include "muster/core/simd.hpp"
#include "muster/ecs/entity.hpp"
#include "muster/spatial/detail/grid.hpp"

namespace muster::detail {

// How a Tiling divides the plane, and what its vector loops work on.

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

inline constexpr std::uint32_t max_layers = 16;
inline constexpr std::uint32_t no_cell = UINT32_MAX;

/// Arrays that kernels read or write are this much longer than their contents, for whole vectors' sake.
inline constexpr std::size_t vector_slack = 8;

/// Some of the points to index, in the order of iteration.
struct Points {
  const float* x;
  const float* y;
  const float* reach;
  const std::uint32_t* layer;
  std::size_t count;
};

struct Extent {
  Box box = no_box;
  float reach = 0;  // the largest
  std::size_t points = 0;

  void add(const Extent& part) {
    *this = {enclosing(box, part.box), max(reach, part.reach), points + part.points};
  }
};

/// Points with their cells and entities.
struct IndexedPoints {
  const std::uint32_t* cell;
  const float* x;
  const float* y;
  const std::uint32_t* index;
  const std::uint32_t* generation;

  CellRecord record(std::size_t at) const { return {cell[at], {x[at], y[at]}, {index[at], generation[at]}}; }
};

using LayerExtents = std::array<Extent, max_layers>;

/// The finished index: points and gaps sorted by cell, one slot each.
struct Cells {
  std::array<Grid, max_layers> grids;
  std::uint32_t layers = 0;  // a bit for each that has a grid
  std::uint32_t slots = 0;
  const std::uint32_t* starts = nullptr;
  float* x = nullptr;
  float* y = nullptr;
  const std::uint32_t* index = nullptr;
  const std::uint32_t* generation = nullptr;
  const BoxNode* tree = nullptr;  // only if there is a pile or a long reach

  Vec2 at(std::uint32_t slot) const { return {x[slot], y[slot]}; }
  Entity entity(std::uint32_t slot) const { return {index[slot], generation[slot]}; }
  Slots slots_of(const Grid& grid) const {
    return {starts[grid.first_cell], starts[grid.first_cell + grid.cells()]};
  }
};

struct SpatialKernels {
  /// A bit for each layer that has a point. Bit `max_layers` stands for all that are out of range.
  std::uint32_t (*list_layers)(const Points&);

  Extent (*measure)(const Points&, std::uint32_t layer);

  /// Sets the cell of each point that is in the layer and inside the grid, and leaves the others.
  void (*assign)(const Points&, std::uint32_t layer, const Grid&, std::uint32_t* cells);

  /// Lists the points that differ, unless both are in `no_cell`, and returns how many. There must be slack.
  std::size_t (*list_changed)(const IndexedPoints&, const IndexedPoints&, std::size_t count,
                              std::uint32_t* list);

  /// Gives new places to the listed points that have kept their entity and their cell. It lists the others in
  /// `others`, and returns how many. Threads may call it at once, each for a chunk of its own.
  std::size_t (*move_in_cells)(const Cells&, const IndexedPoints& old, const IndexedPoints& now,
                               std::span<const std::uint32_t> listed, std::uint32_t* others);

  Entity (*nearest)(const Cells&, Vec2 centre, float radius, std::uint32_t layers);

  /// Returns how many points are within the radius. If they fit, their slots are in `slots`, by entity index.
  /// There must be slack past its end.
  std::size_t (*within)(const Cells&, Vec2 centre, float radius, std::uint32_t layers,
                        std::span<std::uint32_t> slots);

  /// Its `reach` is the largest radius.
  Extent (*survey)(const Discs&);

  void (*key_discs)(const Discs&, const TileLayout&, std::uint32_t* keys);

  /// Lists those of the `near` records that touch another disc in the group, and returns how many. There must
  /// be room for one more.
  std::size_t (*touching)(const TileGroup&, const std::byte* records, std::size_t record_size,
                          std::span<const std::uint32_t> near, std::uint32_t* found);
};

const SpatialKernels& spatial_kernels(Simd simd);

}  // namespace muster::detail
