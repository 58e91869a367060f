// Decides how the layers are divided into cells, and whether the last tick's slots can be mended or must be
// sorted anew.
#include "muster/spatial/neighbour_index.hpp"

namespace muster {
namespace {

using detail::Grid;
using detail::max_layers;

/// Moving a point to another cell costs about as much as sorting this many.
constexpr std::size_t points_an_edit = 4;

/// In a crowd that is too restless for edits, they are tried only once in so many rebuilds.
constexpr std::uint32_t longest_pause = 16;

Box reached_from_others(const detail::LayerExtents& extents, std::size_t layer) {
  Box reached = detail::no_box;
  for (std::size_t other = 0; other < max_layers; ++other) {
    if (other == layer || extents[other].points == 0) continue;
    reached = enclosing(reached, extents[other].box.grown(detail::rounded_up(extents[other].reach)));
  }
  return reached;
}

/// A somewhat larger box, which stays the same while the crowd moves a little.
Box rounded_outward(Box box, float cell) {
  const auto pitch_for = [cell](float size) { return detail::power_of_two_over(max(size / 32, 2 * cell)); };
  const Vec2 pitch{pitch_for(box.size().x), pitch_for(box.size().y)};
  const Vec2 low{std::floor(box.low.x / pitch.x) * pitch.x, std::floor(box.low.y / pitch.y) * pitch.y};
  const Vec2 high{std::ceil(box.high.x / pitch.x) * pitch.x, std::ceil(box.high.y / pitch.y) * pitch.y};
  return enclosing({low, high}, box);
}

}  // namespace

void NeighbourIndex::update(Workers workers, const detail::PointSource& source, Keep keep) {
  const detail::Storage::Lock lock(source.storage);
  kernels_ = &detail::spatial_kernels(workers.simd);
  // Should a placement throw, the index is left empty, and the next rebuild starts afresh.
  box_ = detail::no_box;
  cells_.layers = std::exchange(lasting_layers_, 0);
  const bool remembers = points_.fit(source) && cells_.layers != 0;
  if (pause_ > 0) --pause_;
  const bool tries_edits = remembers && cells_.tree == nullptr && pause_ == 0;
  const std::size_t edit_limit = tries_edits ? cells_.slots / points_an_edit + 1 : 0;

  const auto [extents, edits] = points_.update(workers, source, cells_, edit_limit);
  Box occupied = detail::no_box;
  const bool same_grids = lay_out_grids(extents, keep, occupied);
  if (!same_grids) points_.update(workers, source, cells_, 0);
  if (!same_grids || edits >= edit_limit || !slots_.apply(workers.executor, {points_.edits(), edits})) {
    slots_.sort(workers.executor, points_, cells_, long_reach_);
    if (tries_edits) pause_ = std::min(failures_++, longest_pause);
  } else {
    failures_ = 0;
  }
  lasting_layers_ = long_reach_ ? 0 : cells_.layers;
  box_ = occupied;
}

// Returns whether the grids could stay as they were. Which points they hold follows from the extents alone.
bool NeighbourIndex::lay_out_grids(const detail::LayerExtents& extents, Keep keep, Box& occupied) {
  float reach = 0;
  for (const detail::Extent& extent : extents) reach = max(reach, extent.reach);

  std::array<Grid, max_layers> fresh;
  std::uint32_t layers = 0;
  std::uint32_t cells = 0;
  bool same = true;
  long_reach_ = false;
  for (std::uint32_t layer = 0; layer < max_layers; ++layer) {
    const detail::Extent& extent = extents[layer];
    if (extent.points == 0) continue;
    const Box box = keep == Keep::all ? extent.box : overlap(extent.box, reached_from_others(extents, layer));
    if (box.empty()) continue;
    const float cell = detail::choose_cell(extent.box, extent.points, reach);
    Grid& grid = fresh[layer] = Grid::over(box, cell, extent.points);
    if (reach > detail::long_search_cells * grid.cell) {
      long_reach_ = true;
    } else {
      grid = Grid::over(rounded_outward(box, grid.cell), cell, extent.points);
    }
    grid.first_cell = std::exchange(cells, cells + grid.cells());
    layers |= 1U << layer;
    occupied = enclosing(occupied, box);

    Grid& old = cells_.grids[layer];
    old.occupied = grid.occupied = box;
    same = same && old.box == grid.box && old.cell < 2 * grid.cell && grid.cell < 2 * old.cell &&
           old.cells() <= 4 * grid.cells() && grid.cells() <= 2 * old.cells();
  }
  same = std::exchange(cells_.layers, layers) == layers && same && !long_reach_;
  if (!same) cells_.grids = fresh;
  return same;
}

}  // namespace muster
