// A binary tree of bounding boxes over the slots of a neighbour index. The slots are sorted by cell, so a
// range of them is a compact part of the plane, and a search can pass over it whole. That keeps long
// searches, and two armies on one spot, from taking time by the square.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "muster/core/executor.hpp"
#include "muster/ecs/entity.hpp"
#include "muster/spatial/grid.hpp"

namespace muster::detail {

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

/// Reorders the records of a pile, the first of which is for `first_slot`.
void arrange_pile(std::span<CellRecord> records, std::uint32_t first_slot);

/// The closest of these slots that is within the radius, the lowest index on a tie, or `no_slot`.
std::uint32_t nearest_in_tree(const Cells& cells, Slots slots, Vec2 centre, float radius_squared);

}  // namespace muster::detail
