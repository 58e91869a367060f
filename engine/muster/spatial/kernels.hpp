// The vector loops of the neighbour index and of contacts. Every instruction set gives the same results.
#pragma once

#include <array>
#include <span>

#include "muster/core/simd.hpp"
#include "muster/ecs/entity.hpp"
#include "muster/spatial/box_tree.hpp"
#include "muster/spatial/grid.hpp"
#include "muster/spatial/tile_layout.hpp"

namespace muster::detail {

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
};

using LayerExtents = std::array<Extent, max_layers>;

/// The finished index: points sorted by cell, one slot each.
struct Cells {
  std::array<Grid, max_layers> grids;
  std::uint32_t layers = 0;  // a bit for each that has a grid
  std::uint32_t slots = 0;
  const std::uint32_t* starts = nullptr;
  const float* x = nullptr;
  const float* y = nullptr;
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
  /// Returns false if a layer is out of range.
  bool (*measure)(const Points&, LayerExtents&);

  /// Sets the cell of each point that is in the layer and inside the grid, and leaves the others.
  void (*assign)(const Points&, std::uint32_t layer, const Grid&, std::uint32_t* cells);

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
