#include <atomic>

#include "muster/spatial/detail/index_tables.hpp"

namespace muster::detail {
namespace {

constexpr std::size_t smallest_block = 4096;
constexpr std::size_t most_blocks = 128;

/// A row that does not fit the query lies nowhere.
void place_chunk(const PointSource& source, const Rows& rows, PlacedRows& placed) {
  if (!rows.archetype->filters_rows(source.terms)) return source.place(rows, placed);
  std::fill_n(placed.x.begin(), rows.end, std::numeric_limits<float>::quiet_NaN());
  placed.y = placed.x;
  placed.reach = {};
  placed.layer = {};
  Selection(rows, source.terms).for_each_run([&](Rows run) {
    run.ordinal = run.begin;
    source.place(run, placed);
  });
}

}  // namespace

struct PointTable::Pass {
  const SpatialKernels& kernels;
  const PointSource& source;
  const Cells& cells;
  std::size_t edit_limit;
  std::atomic<std::size_t> edits = 0;
};

bool PointTable::fit(const PointSource& source) {
  const std::span<Archetype* const> archetypes = source.storage.archetypes();
  room_.resize(std::max(room_.size(), archetypes.size()));
  bool fits = true;
  fitting_.assign(room_.size(), nullptr);
  for (const Archetype* archetype : archetypes) {
    if (archetype->size() == 0 || !archetype->matches(source.terms)) continue;
    fitting_[archetype->number()] = archetype;
    fits = fits && archetype->size() <= room_[archetype->number()];
  }
  if (fits) return true;

  parts_.clear();
  blocks_.clear();
  capacity_ = 0;
  std::vector<std::uint32_t> rooms = std::exchange(room_, {});  // so that a failure leaves it empty
  std::ranges::fill(rooms, 0);
  for (const Archetype* archetype : archetypes) {
    // Whole vectors, so that a kernel never touches another thread's part.
    const std::uint32_t rows = fitting_[archetype->number()] != nullptr ? archetype->size() : 0;
    const std::uint32_t room = rooms[archetype->number()] = rows > 0 ? (rows + rows / 4) / 64 * 64 + 64 : 0;
    for (std::uint32_t row = 0; row < room; row += chunk_rows)
      parts_.push_back({archetype->number(), row / chunk_rows, static_cast<std::uint32_t>(capacity_ + row)});
    capacity_ += room;
  }
  columns_.reserve(capacity_);
  cells_.reserve(capacity_);

  const std::size_t block_size = std::max(smallest_block, capacity_ / most_blocks);
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    if (part == 0 || parts_[part].first >= parts_[blocks_.back().first_part].first + block_size)
      blocks_.push_back({part});
    ++blocks_.back().parts;
  }
  room_ = std::move(rooms);
  return false;
}

PointTable::Survey PointTable::update(Workers workers, const PointSource& source, const Cells& cells,
                                      std::size_t edit_limit) {
  edits_.reserve(std::max(edit_limit, capacity_ / 4));
  Pass pass{spatial_kernels(workers.simd), source, cells, edit_limit};
  workers.executor.run(blocks_.size(), [&](std::size_t number) {
    Block& block = blocks_[number];
    block.extents = {};
    for (Part& part : std::span(parts_).subspan(block.first_part, block.parts))
      update_part(pass, part, block.extents);
  });
  Survey survey{{}, pass.edits};
  for (const Block& block : blocks_) {
    for (std::size_t layer = 0; layer < max_layers; ++layer) survey.extents[layer].add(block.extents[layer]);
  }
  return survey;
}

void PointTable::update_part(Pass& pass, Part& part, LayerExtents& extents) const {
  const Archetype* archetype = fitting_[part.archetype];
  if (archetype == nullptr || part.chunk >= archetype->chunk_count()) return store_part(pass, part, {}, 0);

  const Rows rows = archetype->rows_of(part.chunk);
  PlacedRows placed;
  place_chunk(pass.source, rows, placed);
  const Points points{placed.x.data(), placed.y.data(), placed.reach.data(), placed.layer.data(), rows.end};
  const std::uint32_t layers = pass.kernels.list_layers(points);
  if (layers >> max_layers != 0) misuse({"a placement's layer must be below 16"});

  alignas(cache_line) PlacedRows::ByRow<std::uint32_t> cells;
  bool any_kept = false;
  for (std::uint32_t left = layers; left != 0; left &= left - 1) {
    const auto layer = static_cast<std::uint32_t>(std::countr_zero(left));
    const Extent extent = pass.kernels.measure(points, layer);
    extents[layer].add(extent);
    const Grid& grid = pass.cells.grids[layer];
    if ((pass.cells.layers >> layer & 1U) == 0 || overlap(extent.box, grid.box).empty()) continue;
    if (!std::exchange(any_kept, true)) std::memset(cells.data(), 0xFF, rows.end * sizeof no_cell);
    pass.kernels.assign(points, layer, grid, cells.data());
  }
  const auto* index = reinterpret_cast<const std::uint32_t*>(rows.chunk);
  store_part(pass, part, {cells.data(), points.x, points.y, index, index + archetype->stride()},
             any_kept ? static_cast<std::uint32_t>(rows.end) : 0);
}

void PointTable::store_part(Pass& pass, Part& part, const IndexedPoints& now, std::uint32_t count) const {
  const std::uint32_t old_count = std::exchange(part.count, count);
  if (count == 0 && old_count == 0) return;
  const std::size_t first = part.first;
  const IndexedPoints old{&cells_[first], &columns_.x[first], &columns_.y[first], &columns_.index[first],
                          &columns_.generation[first]};

  const std::uint32_t shared = std::min(count, old_count);
  std::array<std::uint32_t, chunk_rows + vector_slack> changed_rows;
  const bool edits_slots = pass.edits.load(std::memory_order_relaxed) < pass.edit_limit;
  const std::span changed(changed_rows.data(),
                          edits_slots ? pass.kernels.list_changed(old, now, shared, changed_rows.data()) : 0);
  if (edits_slots) list_edits(pass, old, old_count, now, count, changed);

  const auto store_from = [&](std::size_t row) {
    if (row >= count) return;
    std::copy(now.cell + row, now.cell + count, &cells_[first + row]);
    std::copy(now.x + row, now.x + count, &columns_.x[first + row]);
    std::copy(now.y + row, now.y + count, &columns_.y[first + row]);
    std::copy(now.index + row, now.index + count, &columns_.index[first + row]);
    std::copy(now.generation + row, now.generation + count, &columns_.generation[first + row]);
  };
  if (!edits_slots || changed.size() > count / 8) return store_from(0);
  store_from(shared);
  for (const std::uint32_t row : changed) {
    columns_.set(first + row, now.record(row));
    cells_[first + row] = now.cell[row];
  }
}

void PointTable::list_edits(Pass& pass, const IndexedPoints& old, std::uint32_t old_count,
                            const IndexedPoints& now, std::uint32_t count,
                            std::span<const std::uint32_t> changed) const {
  std::array<std::uint32_t, chunk_rows> rows;
  std::size_t edits = pass.kernels.move_in_cells(pass.cells, old, now, changed, rows.data());
  for (std::uint32_t row = std::min(count, old_count); row < std::max(count, old_count); ++row) {
    if ((count > old_count ? now : old).cell[row] != no_cell) rows[edits++] = row;
  }
  const std::size_t first = edits > 0 ? pass.edits.fetch_add(edits, std::memory_order_relaxed) : 0;
  if (first + edits >= pass.edit_limit) return;
  PointEdit* edit = &edits_[first];
  for (const std::uint32_t row : std::span(rows).first(edits)) {
    *edit++ = {row < old_count ? old.cell[row] : no_cell, row < old_count ? old.index[row] : 0,
               row < count ? now.record(row) : CellRecord{no_cell, {}, {}}};
  }
}

}  // namespace muster::detail
