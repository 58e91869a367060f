// Fills an index's slots by a stable counting sort in two rounds, both parallel. First, blocks of points are
// dealt into bands of cells. Then each band, which fits in a core's cache, is sorted into its cells.
#include <atomic>

#include "muster/spatial/detail/index_tables.hpp"

namespace muster::detail {
namespace {

constexpr std::size_t cells_per_band = 1024;
constexpr std::size_t cells_per_gap = 4;

constexpr std::size_t divide_up(std::size_t value, std::size_t divisor) {
  return (value + divisor - 1) / divisor;
}

}  // namespace

std::uint32_t SlotTable::gaps_before(std::size_t cell) const {
  return has_gaps_ ? static_cast<std::uint32_t>(cell / cells_per_gap) : 0;
}

void SlotTable::sort(Executor& executor, const PointTable& points, Cells& cells, bool tree) {
  const Grid& last = cells.grids[std::bit_width(cells.layers | 1U) - 1];
  cell_count_ = cells.layers != 0 ? last.first_cell + last.cells() : 0;
  // With room for as many cells as these points could need, a growing field allocates nothing.
  const std::size_t most_cells = std::max<std::size_t>(
      cell_count_, Grid::most_cells(points.capacity()) + max_layers * Grid::most_cells(0));
  const std::size_t most_slots = points.capacity() + most_cells / cells_per_gap;
  starts_.reserve(most_cells + 1);
  columns_.reserve(most_slots + vector_slack);
  banded_.reserve(points.capacity() + vector_slack);
  tree_.reserve(Branch::nodes_over(most_slots));
  in_band_.resize(points.blocks());
  cells.starts = starts_.data();
  cells.x = columns_.x.data();
  cells.y = columns_.y.data();
  cells.index = columns_.index.data();
  cells.generation = columns_.generation.data();
  cells.tree = nullptr;
  cells.slots = 0;
  if (cells.layers == 0) return;

  has_gaps_ = !tree;
  const std::uint32_t shift = band_shift_ = static_cast<std::uint32_t>(
      std::countr_zero(std::bit_ceil(std::max(cells_per_band, divide_up(cell_count_, max_bands)))));
  const std::size_t bands = divide_up(cell_count_, std::size_t{1} << shift);
  executor.run(points.blocks(), [&](std::size_t block) {
    BandCounts& counts = in_band_[block];
    std::fill_n(counts.begin(), bands, 0);
    points.for_each_point(block, [&](std::uint32_t cell, std::size_t /*point*/) { ++counts[cell >> shift]; });
  });

  std::uint32_t kept = 0;
  for (std::size_t band = 0; band < bands; ++band) {
    band_starts_[band] = kept;
    for (BandCounts& counts : in_band_) kept += std::exchange(counts[band], kept);
  }
  band_starts_[bands] = kept;
  starts_[cell_count_] = cells.slots = kept + gaps_before(cell_count_);

  executor.run(points.blocks(), [&](std::size_t block) {
    BandCounts& next = in_band_[block];
    points.for_each_point(block, [&](std::uint32_t cell, std::size_t point) {
      CellRecord* record = &banded_[next[cell >> shift]++];
      *record = points.columns().get(point, cell);
      MUSTER_PREFETCH(record + 6, 1);  // the processor cannot follow so many streams itself
    });
  });
  std::atomic<bool> piled = false;
  executor.run(bands, [&](std::size_t band) {
    if (sort_band(band)) piled = true;
  });
  if (!piled && !tree) return;

  cells.tree = tree_.data();
  fill_tree(executor, cells.slots, tree_.data(), [&cells](std::uint32_t slot) {
    const Vec2 at = cells.at(slot);
    return cells.index[slot] != gap.entity.index ? BoxNode{{at, at}, cells.index[slot]} : BoxNode{};
  });
}

// Returns whether it has a pile.
bool SlotTable::sort_band(std::size_t band) const {
  const std::size_t first_cell = band << band_shift_;
  const std::size_t end_cell = std::min<std::size_t>((band + 1) << band_shift_, cell_count_);
  const std::span records(&banded_[band_starts_[band]], band_starts_[band + 1] - band_starts_[band]);
  std::uint32_t* starts = starts_.data();

  std::fill(starts + first_cell, starts + end_cell, 0);
  for (const CellRecord& record : records) ++starts[record.cell];
  std::uint32_t end = band_starts_[band] + gaps_before(first_cell);
  std::uint32_t fullest = 0;
  for (std::size_t cell = first_cell; cell < end_cell; ++cell) {
    fullest = std::max(fullest, starts[cell]);
    starts[cell] = end += starts[cell];
    if (gaps_before(cell + 1) != gaps_before(cell)) columns_.set(end++, gap);
  }

  // Filling each cell from its end keeps the order, and leaves its entry at its start.
  for (std::size_t left = records.size(); left > 0; --left)
    columns_.set(--starts[records[left - 1].cell], records[left - 1]);

  for (std::size_t cell = first_cell; fullest > pile_points && cell < end_cell; ++cell) {
    const std::uint32_t next =
        (cell + 1 < end_cell ? starts[cell + 1] : end) - (gaps_before(cell + 1) - gaps_before(cell));
    if (next - starts[cell] > pile_points) arrange_pile(starts[cell], next, gaps_before(cell));
  }
  return fullest > pile_points;
}

// The band's records have served, so they are free to work in. They lie before the slots by so many gaps.
void SlotTable::arrange_pile(std::uint32_t first, std::uint32_t end, std::uint32_t gaps) const {
  const std::span records(&banded_[first - gaps], end - first);
  for (std::uint32_t slot = first; slot < end; ++slot) records[slot - first] = columns_.get(slot, 0);
  detail::arrange_pile(records, first);
  for (std::uint32_t slot = first; slot < end; ++slot) columns_.set(slot, records[slot - first]);
}

}  // namespace muster::detail
