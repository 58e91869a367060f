// Builds the index by a stable counting sort in two rounds, both parallel. First, blocks of points are dealt
// into bands of cells. Then each band, which fits in a core's cache, is sorted into its cells.
#include "muster/spatial/neighbour_index.hpp"

#include <atomic>

namespace muster {
namespace {

using detail::Extent;
using detail::Grid;
using detail::max_layers;

constexpr std::size_t smallest_block = 4096;
constexpr std::size_t most_blocks = 256;
constexpr std::size_t points_per_band = 2048;

constexpr std::size_t divide_up(std::size_t value, std::size_t divisor) {
  return (value + divisor - 1) / divisor;
}

template <class... Array>
void grow_to(std::size_t size, Array&... arrays) {
  (arrays.reserve(size), ...);
}

Box reached_from_others(const detail::LayerExtents& extents, std::size_t layer) {
  Box reached = detail::no_box;
  for (std::size_t other = 0; other < max_layers; ++other) {
    if (other == layer || extents[other].points == 0) continue;
    reached = enclosing(reached, extents[other].box.grown(detail::rounded_up(extents[other].reach)));
  }
  return reached;
}

}  // namespace

void NeighbourIndex::make_room(std::size_t points) {
  cells_.layers = 0;
  cells_.slots = 0;
  cells_.tree = nullptr;
  points_ = points;
  grow_to(points + detail::vector_slack, given_.x, given_.y, given_.index, given_.generation, reach_, layer_,
          cell_, banded_, sorted_.x, sorted_.y, sorted_.index, sorted_.generation);
  grow_to(Grid::most_cells(points) + max_layers * Grid::most_cells(0) + 1, starts_);
  // Blocks are whole vectors long, so a kernel never writes into another thread's block.
  block_size_ = std::max(smallest_block, std::bit_ceil(divide_up(points, most_blocks)));
  blocks_.resize(divide_up(points, block_size_));
  tree_.reserve(detail::Branch::nodes_over(points));

  cells_.starts = starts_.data();
  cells_.x = sorted_.x.data();
  cells_.y = sorted_.y.data();
  cells_.index = sorted_.index.data();
  cells_.generation = sorted_.generation.data();
}

void NeighbourIndex::sort(Workers workers, Keep keep) {
  kernels_ = &detail::spatial_kernels(workers.simd);
  workers.executor.run(blocks_.size(), [&](std::size_t number) {
    if (!kernels_->measure(block(number), blocks_[number].extents))
      misuse({"a placement's layer must be below 16"});
  });
  cell_count_ = lay_out_grids(keep);
  if (cell_count_ == 0) return;

  const std::size_t wanted_bands = std::min(divide_up(points_, points_per_band), max_bands);
  band_shift_ =
      static_cast<std::uint32_t>(std::countr_zero(std::bit_ceil(divide_up(cell_count_, wanted_bands))));
  const std::size_t bands = divide_up(cell_count_, std::size_t{1} << band_shift_);
  workers.executor.run(blocks_.size(), [&](std::size_t number) { count_block(number); });

  std::uint32_t kept = 0;
  for (std::size_t band = 0; band < bands; ++band) {
    band_starts_[band] = kept;
    for (Block& one : blocks_) {
      if (one.any_kept) kept += std::exchange(one.in_band[band], kept);
    }
  }
  band_starts_[bands] = starts_[cell_count_] = cells_.slots = kept;

  workers.executor.run(blocks_.size(), [&](std::size_t number) { scatter_block(number); });
  std::atomic<bool> piled = false;
  workers.executor.run(bands, [&](std::size_t band) {
    if (sort_band(band)) piled = true;
  });
  if (!piled && !long_reach_) return;

  cells_.tree = tree_.data();
  detail::fill_tree(workers.executor, kept, tree_.data(), [this](std::uint32_t slot) {
    return detail::BoxNode{{cells_.at(slot), cells_.at(slot)}, cells_.index[slot]};
  });
}

detail::Points NeighbourIndex::block(std::size_t number) const {
  const std::size_t first = number * block_size_;
  return {&given_.x[first], &given_.y[first], &reach_[first], &layer_[first],
          std::min(block_size_, points_ - first)};
}

std::uint32_t NeighbourIndex::lay_out_grids(Keep keep) {
  detail::LayerExtents extents;
  float reach = 0;
  for (const Block& one : blocks_) {
    for (std::size_t layer = 0; layer < max_layers; ++layer) {
      const Extent& part = one.extents[layer];
      Extent& whole = extents[layer];
      whole = {enclosing(whole.box, part.box), max(whole.reach, part.reach), whole.points + part.points};
      reach = max(reach, part.reach);
    }
  }

  std::uint32_t cells = 0;
  box_ = detail::no_box;
  long_reach_ = false;
  for (std::uint32_t layer = 0; layer < max_layers; ++layer) {
    const Extent& extent = extents[layer];
    if (extent.points == 0) continue;
    const Box box = keep == Keep::all ? extent.box : overlap(extent.box, reached_from_others(extents, layer));
    if (box.empty()) continue;
    Grid& grid = cells_.grids[layer];
    grid = Grid::over(box, detail::choose_cell(extent.box, extent.points, reach), extent.points);
    long_reach_ = long_reach_ || reach > detail::long_search_cells * grid.cell;
    grid.first_cell = cells;
    cells += grid.cells();
    cells_.layers |= 1U << layer;
    box_ = enclosing(box_, box);
  }
  return cells;
}

void NeighbourIndex::count_block(std::size_t number) {
  Block& one = blocks_[number];
  const detail::Points points = block(number);
  const std::span cells(&cell_[number * block_size_], points.count);
  one.any_kept = false;
  for (std::uint32_t layers = cells_.layers; layers != 0; layers &= layers - 1) {
    const auto layer = static_cast<std::uint32_t>(std::countr_zero(layers));
    if (overlap(one.extents[layer].box, cells_.grids[layer].box).empty()) continue;
    if (!std::exchange(one.any_kept, true)) std::ranges::fill(cells, detail::no_cell);
    kernels_->assign(points, layer, cells_.grids[layer], cells.data());
  }
  if (!one.any_kept) return;

  one.in_band = {};
  const std::uint32_t shift = band_shift_;
  for (const std::uint32_t cell : cells) {
    if (cell != detail::no_cell) ++one.in_band[cell >> shift];
  }
}

void NeighbourIndex::scatter_block(std::size_t number) {
  Block& one = blocks_[number];
  if (!one.any_kept) return;
  const std::size_t first = number * block_size_;
  const std::size_t end = first + block(number).count;
  const std::uint32_t shift = band_shift_;
  for (std::size_t point = first; point < end; ++point) {
    const std::uint32_t cell = cell_[point];
    if (cell == detail::no_cell) continue;
    Record* record = &banded_[one.in_band[cell >> shift]++];
    *record = {cell, {given_.x[point], given_.y[point]}, {given_.index[point], given_.generation[point]}};
    __builtin_prefetch(record + 6, 1);  // the processor cannot follow so many streams itself
  }
}

// Returns whether it has a pile.
bool NeighbourIndex::sort_band(std::size_t band) {
  const std::size_t first_cell = band << band_shift_;
  const std::span starts(&starts_[first_cell],
                         std::min(std::size_t{1} << band_shift_, cell_count_ - first_cell));
  const std::span records(&banded_[band_starts_[band]], band_starts_[band + 1] - band_starts_[band]);

  std::ranges::fill(starts, 0);
  for (const Record& record : records) ++starts_[record.cell];
  std::uint32_t end = band_starts_[band];
  std::uint32_t fullest = 0;
  for (std::uint32_t& start : starts) {
    fullest = std::max(fullest, start);
    start = end += start;
  }

  // Filling each cell from its end keeps the order, and leaves its entry at its start.
  for (std::size_t left = records.size(); left > 0; --left)
    fill_slot(--starts_[records[left - 1].cell], records[left - 1]);

  for (std::size_t cell = 0; fullest > detail::pile_points && cell < starts.size(); ++cell) {
    const std::uint32_t next = cell + 1 < starts.size() ? starts[cell + 1] : end;
    if (next - starts[cell] > detail::pile_points) arrange_pile(starts[cell], next);
  }
  return fullest > detail::pile_points;
}

inline void NeighbourIndex::fill_slot(std::uint32_t slot, const Record& record) const {
  sorted_.x[slot] = record.at.x;
  sorted_.y[slot] = record.at.y;
  sorted_.index[slot] = record.entity.index;
  sorted_.generation[slot] = record.entity.generation;
}

// The band's records have served, so they are free to work in.
void NeighbourIndex::arrange_pile(std::uint32_t first, std::uint32_t end) const {
  for (std::uint32_t slot = first; slot < end; ++slot)
    banded_[slot] = {0, cells_.at(slot), cells_.entity(slot)};
  detail::arrange_pile({&banded_[first], end - first}, first);
  for (std::uint32_t slot = first; slot < end; ++slot) fill_slot(slot, banded_[slot]);
}

}  // namespace muster
