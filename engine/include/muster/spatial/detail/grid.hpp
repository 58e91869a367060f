// The parts of a neighbour index: how a layer divides the plane into cells, and the tree of boxes over its
// slots.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include "muster/core/detail/bytes.hpp"
#include "muster/core/executor.hpp"
#include "muster/core/math.hpp"
#include "muster/ecs/entity.hpp"

namespace muster::detail {

inline constexpr Box no_box{{infinity, infinity}, {-infinity, -infinity}};

/// In an even crowd.
inline constexpr float points_per_cell = 2;

/// How far along an axis a point can be and still pass the test dx * dx + dy * dy <= radius * radius in
/// floats.
constexpr float rounded_up(float radius) { return radius * 1.00001F + 1e-18F; }

/// The least power of two that is greater, kept well within the range of a float.
inline float power_of_two_over(float value) {
  constexpr std::uint32_t exponent = 0x7F800000;
  return 2 * std::bit_cast<float>(std::bit_cast<std::uint32_t>(clamp(value, 1e-30F, 1e30F)) & exponent);
}

/// Cells along one axis. Where there would be too many, they wrap around: distant places share a cell, which
/// bounds memory and still keeps a crowd spread over many cells, however far away a straggler is.
struct GridAxis {
  float last = 0;            // the highest coordinate, before wrapping
  std::uint32_t cells = 1;   // a power of two, if it wraps
  std::uint32_t mask = ~0U;  // wraps a coordinate

  /// Never decreases as `scaled` grows, which is all that exact searches need of it.
  std::uint32_t coordinate(float scaled) const {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamp(scaled, 0, last)));
  }
};

struct Grid {
  Box box = no_box;  // the layer's points are indexed if they lie in it
  float cell = 1;
  float per_cell = 1;  // 1 / cell
  GridAxis x;
  GridAxis y;
  std::uint32_t first_cell = 0;  // in the table that all layers share

  /// The three by three cells around a place hold all that is this close to it. It is 0 if the grid has too
  /// few cells for that, or wraps, or has so many that rounding would matter.
  float next_cells_reach = 0;

  /// The part of `box` that is needed. The rest is a margin, which lets the grid serve for many ticks.
  Box occupied = no_box;

  /// At most `most_cells(points)` cells of the given size over `box`, which must not be empty.
  static Grid over(Box box, float cell, std::size_t points);
  static constexpr std::size_t most_cells(std::size_t points) { return 2 * points + 16; }

  std::uint32_t cells() const { return x.cells * y.cells; }

  /// Calls `visit(begin, end)` with runs of cells that together hold every point in `area`, each cell once.
  template <class Visit>
  MUSTER_INLINE void for_each_run(Box area, Visit visit) const {
    const Vec2 low = (area.low - box.low) * per_cell;
    const Vec2 high = (area.high - box.low) * per_cell;
    const std::uint32_t left = x.coordinate(low.x);
    const std::uint32_t top = y.coordinate(low.y);
    const std::uint32_t columns = lesser(x.coordinate(high.x) - left + 1, x.cells);
    const std::uint32_t rows = lesser(y.coordinate(high.y) - top + 1, y.cells);
    const std::uint32_t begin = left & x.mask;
    const std::uint32_t end = lesser(begin + columns, x.cells);
    for (std::uint32_t row = top; row < top + rows; ++row) {
      const std::uint32_t row_start = first_cell + (row & y.mask) * x.cells;
      visit(row_start + begin, row_start + end);
      if (begin + columns > end) [[unlikely]] {
        visit(row_start, row_start + begin + columns - end);
      }
    }
  }

 private:
  static constexpr std::uint32_t lesser(std::uint32_t a, std::uint32_t b) { return a < b ? a : b; }
};

/// A cell size for `points` spread over `box` that are searched to about `reach`. It affects only speed.
float choose_cell(Box box, std::size_t points, float reach);

struct Cells;

/// A cell with more points than this is a pile. Its slots are ordered as a k-d tree, to give tight boxes.
inline constexpr std::uint32_t pile_points = 256;

/// Up to this many slots are quicker to scan with vectors than to search by the tree.
inline constexpr std::uint32_t longest_scan = 1024;

/// A search of fewer cells than this in each direction covers too few slots to need the tree.
inline constexpr float long_search_cells = 8;

inline constexpr std::uint32_t no_slot = UINT32_MAX;

struct Slots {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  bool empty() const { return first >= end; }
  bool contains(std::uint32_t slot) const { return slot >= first && slot < end; }
};

/// The slots under one node. Their number is a power of two, and the first is a multiple of it.
struct Branch {
  static constexpr std::uint32_t leaf_size = 16;

  std::uint32_t first;
  std::uint32_t size;

  /// The smallest that holds them all. They must not be empty.
  static Branch around(Slots slots) {
    const std::uint32_t size = std::bit_ceil(((slots.first ^ (slots.end - 1)) | (leaf_size - 1)) + 1);
    return {slots.first & ~(size - 1), size};
  }

  /// How long a table of nodes must be.
  static std::size_t nodes_over(std::size_t slots) { return 2 * std::bit_ceil(slots / leaf_size + 1); }

  std::uint32_t node() const { return (2 * first + size) / leaf_size; }
  bool is_leaf() const { return size == leaf_size; }
  std::array<Branch, 2> halves() const { return {{{first, size / 2}, {first + size / 2, size / 2}}}; }

  Slots among(Slots slots) const {
    return {first > slots.first ? first : slots.first, first + size < slots.end ? first + size : slots.end};
  }
};

/// Sets the nodes of a branch, down to those of `done` slots, which are set already.
template <class Node, class OfSlot>
Node fill_branch(Branch branch, std::uint32_t done, Slots all, Node* nodes, const OfSlot& of_slot) {
  const Slots own = branch.among(all);
  if (branch.size == done && !own.empty()) return nodes[branch.node()];
  Node node;
  if (branch.is_leaf() || own.empty()) {
    for (std::uint32_t slot = own.first; slot < own.end; ++slot) node = merged(node, of_slot(slot));
  } else {
    for (const Branch half : branch.halves())
      node = merged(node, fill_branch(half, done, all, nodes, of_slot));
  }
  return nodes[branch.node()] = node;
}

/// Makes each node the `merged` of `of_slot(slot)` for all of its slots. That is called once for each.
template <class Node, class OfSlot>
void fill_tree(Executor& executor, std::uint32_t slots, Node* nodes, const OfSlot& of_slot) {
  if (slots == 0) return;
  constexpr std::uint32_t slots_a_task = 4096;
  const Slots all{0, slots};
  const Branch root = Branch::around(all);
  const std::uint32_t size = root.size < slots_a_task ? root.size : slots_a_task;
  executor.run((slots + size - 1) / size, [&](std::size_t task) {
    fill_branch({static_cast<std::uint32_t>(task) * size, size}, 0, all, nodes, of_slot);
  });
  fill_branch(root, size, all, nodes, of_slot);
}

struct BoxNode {
  Box box = no_box;
  std::uint32_t lowest_index = UINT32_MAX;

  /// In floats too, no point in the box is closer.
  float distance_squared_to(Vec2 point) const { return distance_squared(clamp(point, box), point); }

  friend BoxNode merged(const BoxNode& a, const BoxNode& b) {
    return {enclosing(a.box, b.box), a.lowest_index < b.lowest_index ? a.lowest_index : b.lowest_index};
  }
};

struct CellRecord {
  std::uint32_t cell;
  Vec2 at;
  Entity entity;
};

/// What a slot without a point holds.
inline constexpr CellRecord gap{0, {std::numeric_limits<float>::quiet_NaN(), 0}, {UINT32_MAX, 0}};

/// Reorders the records of a pile, the first of which is for `first_slot`.
void arrange_pile(std::span<CellRecord> records, std::uint32_t first_slot);

/// The closest of these slots that is within the radius, the lowest index on a tie, or `no_slot`.
std::uint32_t nearest_in_tree(const Cells& cells, Slots slots, Vec2 centre, float radius_squared);

}  // namespace muster::detail
