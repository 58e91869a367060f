// The two tables of a neighbour index. One has the points in the order of their rows, to see which have
// changed. The other has them in the order of their cells, to search.
#pragma once

#include <vector>

#include "muster/schedule/parameters.hpp"
#include "muster/spatial/detail/kernels.hpp"

namespace muster::detail {

/// The placements of one chunk, by row.
struct PlacedRows {
  template <class Number>
  using ByRow = std::array<Number, chunk_rows>;

  alignas(cache_line) ByRow<float> x;
  alignas(cache_line) ByRow<float> y;
  alignas(cache_line) ByRow<float> reach;
  alignas(cache_line) ByRow<std::uint32_t> layer;
};

/// The entities to index. `place` is given rows whose ordinals are their numbers in the chunk.
struct PointSource {
  const Storage& storage;
  std::span<const Term> terms;
  FunctionRef<void(const Rows&, PlacedRows&)> place;
};

/// A point that has left one cell, and the one that has taken its row. Either cell may be `no_cell`.
struct PointEdit {
  std::uint32_t old_cell;
  std::uint32_t old_index;
  CellRecord now;
};

struct PointColumns {
  Scratch<float> x;
  Scratch<float> y;
  Scratch<std::uint32_t> index;
  Scratch<std::uint32_t> generation;

  void reserve(std::size_t count) {
    x.reserve(count);
    y.reserve(count);
    index.reserve(count);
    generation.reserve(count);
  }

  CellRecord get(std::size_t at, std::uint32_t cell) const {
    return {cell, {x[at], y[at]}, {index[at], generation[at]}};
  }

  void set(std::size_t at, const CellRecord& record) const {
    x[at] = record.at.x;
    y[at] = record.at.y;
    index[at] = record.entity.index;
    generation[at] = record.entity.generation;
  }
};

/// Each archetype has a region with room to grow, so a point keeps its place while its entity keeps its row.
class PointTable {
 public:
  struct Survey {
    LayerExtents extents;
    std::size_t edits = 0;
  };

  /// Call it before `update`. Returns false if an archetype has outgrown its region, and all points have been
  /// forgotten.
  bool fit(const PointSource& source);

  /// Reads the placements, and keeps those that lie in a grid. If fewer than `edit_limit` have come,
  /// gone or changed their cell, `edits` has those afterwards, in no order, and the others have been moved in
  /// the slots of `cells`.
  Survey update(Workers workers, const PointSource& source, const Cells& cells, std::size_t edit_limit);

  const PointEdit* edits() const { return edits_.data(); }
  std::size_t capacity() const { return capacity_; }

  /// A block is one thread's share of work.
  std::size_t blocks() const { return blocks_.size(); }

  /// Calls `visit(cell, point)` for a block's points that lie in a grid.
  template <class Visit>
  void for_each_point(std::size_t block, Visit visit) const {
    const std::uint32_t* cells = cells_.data();
    for (const Part& part : std::span(parts_).subspan(blocks_[block].first_part, blocks_[block].parts)) {
      for (std::size_t point = part.first, end = point + part.count; point < end; ++point) {
        if (cells[point] != no_cell) visit(cells[point], point);
      }
    }
  }

  const PointColumns& columns() const { return columns_; }

 private:
  /// The points of one chunk.
  struct Part {
    std::uint32_t archetype;
    std::uint32_t chunk;
    std::uint32_t first;
    std::uint32_t count = 0;  // 0 if all of the chunk lies outside the grids
  };

  struct Block {
    std::size_t first_part = 0;
    std::size_t parts = 0;
    LayerExtents extents = {};
  };

  struct Pass;

  void update_part(Pass& pass, Part& part, LayerExtents& extents) const;
  void store_part(Pass& pass, Part& part, const IndexedPoints& now, std::uint32_t count) const;
  void list_edits(Pass& pass, const IndexedPoints& old, std::uint32_t old_count, const IndexedPoints& now,
                  std::uint32_t count, std::span<const std::uint32_t> changed) const;

  std::vector<std::uint32_t> room_;        // by archetype number
  std::vector<const Archetype*> fitting_;  // the same; null unless it has rows to index
  std::vector<Part> parts_;
  std::vector<Block> blocks_;
  std::size_t capacity_ = 0;
  PointColumns columns_;
  Scratch<std::uint32_t> cells_;
  Scratch<PointEdit> edits_;
};

/// Some of its slots may be gaps, whose x is NaN, so that no search finds them. They let a point change its
/// cell without a new sort.
class SlotTable {
 public:
  /// Fills the slots, and points `cells`, which has its grids, at them. With `tree` it makes no gaps.
  void sort(Executor& executor, const PointTable& points, Cells& cells, bool tree);

  /// Returns false if that would take too long or make a pile. The slots must then be sorted anew.
  bool apply(Executor& executor, std::span<const PointEdit> edits);

 private:
  class Editor;

  static constexpr std::size_t max_bands = 256;
  using BandCounts = std::array<std::uint32_t, max_bands + 1>;

  std::uint32_t gaps_before(std::size_t cell) const;
  bool sort_band(std::size_t band) const;
  void arrange_pile(std::uint32_t first, std::uint32_t end, std::uint32_t gaps) const;

  std::uint32_t cell_count_ = 0;
  bool has_gaps_ = false;
  Scratch<std::uint32_t> starts_;
  PointColumns columns_;
  Scratch<BoxNode> tree_;

  // The sort's working space.
  std::uint32_t band_shift_ = 0;
  Scratch<CellRecord> banded_;
  std::vector<BandCounts> in_band_;  // by block: first how many points, then where the next one goes
  BandCounts band_starts_{};
};

}  // namespace muster::detail
