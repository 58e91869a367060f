// Moves a few of an index's points. One that leaves a cell leaves a gap there. One that enters a cell takes
// the nearest gap, which is handed along by moving one point in each cell on the way.
#include <atomic>

#include "muster/spatial/detail/index_tables.hpp"

namespace muster::detail {

/// Works on a range of cells, and touches no slot of another.
class SlotTable::Editor {
 public:
  Editor(const SlotTable& table, std::uint32_t first_cell, std::uint32_t end_cell)
      : columns_(&table.columns_),
        starts_(table.starts_.data()),
        first_cell_(first_cell),
        cell_count_(end_cell - first_cell),
        slots_{starts_[first_cell], starts_[end_cell]},
        steps_left_(slots_.end - slots_.first) {}

  // All leave before any enters, since an entity that has changed its row does both.
  bool apply(std::span<const PointEdit> edits) {
    for (std::size_t next = 0; next < edits.size(); ++next) {
      prefetch(edits, next, [](const PointEdit& edit) { return edit.old_cell; });
      const PointEdit& edit = edits[next];
      if (owns(edit.old_cell)) columns_->set(slot_of(edit), gap);
    }
    for (std::size_t next = 0; next < edits.size(); ++next) {
      prefetch(edits, next, [](const PointEdit& edit) { return edit.now.cell; });
      const PointEdit& edit = edits[next];
      if (owns(edit.now.cell) && !enter(edit.now)) return false;
    }
    return true;
  }

 private:
  bool owns(std::uint32_t cell) const { return cell - first_cell_ < cell_count_; }
  bool is_gap(std::uint32_t slot) const { return columns_->index[slot] == gap.entity.index; }

  /// A cell's start is fetched well ahead, and then its slots.
  template <class CellOf>
  void prefetch(std::span<const PointEdit> edits, std::size_t next, CellOf cell_of) const {
    constexpr std::size_t ahead = 8;
    if (next + 2 * ahead >= edits.size()) return;
    if (const std::uint32_t cell = cell_of(edits[next + 2 * ahead]); owns(cell))
      MUSTER_PREFETCH(starts_ + cell);
    const std::uint32_t cell = cell_of(edits[next + ahead]);
    if (!owns(cell)) return;
    MUSTER_PREFETCH(&columns_->index[starts_[cell]]);
    MUSTER_PREFETCH(&columns_->generation[starts_[cell]]);
    MUSTER_PREFETCH(&columns_->x[starts_[cell]]);
    MUSTER_PREFETCH(&columns_->y[starts_[cell]]);
  }

  std::uint32_t slot_of(const PointEdit& edit) const {
    std::uint32_t slot = starts_[edit.old_cell];
    while (columns_->index[slot] != edit.old_index) ++slot;
    return slot;
  }

  std::uint32_t nearest_gap(std::uint32_t start) {
    for (std::uint32_t distance = 0; steps_left_ > 0; ++distance, --steps_left_) {
      if (start + distance < slots_.end && is_gap(start + distance)) return start + distance;
      if (start - slots_.first > distance && is_gap(start - distance - 1)) return start - distance - 1;
    }
    return no_slot;
  }

  bool enter(const CellRecord& point) {
    std::uint32_t free = nearest_gap(starts_[point.cell]);
    if (free == no_slot) return false;
    const auto fill_from = [&](std::uint32_t slot) {
      columns_->set(std::exchange(free, slot), columns_->get(slot, 0));
    };
    std::uint32_t cell = point.cell;
    while (starts_[cell + 1] <= free) ++cell;
    while (starts_[cell] > free) --cell;
    const std::uint32_t cells_between = std::max(cell, point.cell) - std::min(cell, point.cell);
    if (cells_between > steps_left_) return false;
    steps_left_ -= cells_between;
    for (; cell > point.cell; --cell) fill_from(starts_[cell]++);
    for (; cell < point.cell; ++cell) fill_from(--starts_[cell + 1]);
    columns_->set(free, point);
    return starts_[cell + 1] - starts_[cell] <= pile_points;
  }

  const PointColumns* columns_;
  std::uint32_t* starts_;
  std::uint32_t first_cell_;
  std::uint32_t cell_count_;
  Slots slots_;
  std::size_t steps_left_;  // after which a sort would have been quicker
};

bool SlotTable::apply(Executor& executor, std::span<const PointEdit> edits) {
  if (edits.empty()) return true;
  constexpr std::size_t edits_a_task = 512;
  const std::size_t tasks = std::min<std::size_t>(executor.threads(), edits.size() / edits_a_task + 1);
  std::atomic<bool> done = true;
  executor.run(tasks, [&](std::size_t task) {
    const auto share = [&](std::uint64_t number) {
      return static_cast<std::uint32_t>(cell_count_ * number / tasks);
    };
    if (!Editor(*this, share(task), share(task + 1)).apply(edits)) done = false;
  });
  return done;
}

}  // namespace muster::detail
