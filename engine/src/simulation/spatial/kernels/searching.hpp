// The vector loops that search an index. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

// Calls `visit(first_slot, slots, squared_distances, valid)` for vectors that cover these slots. An empty
// range still gets one, which costs less than a mispredicted branch.
template <class Visit>
HWY_INLINE void scan(const Cells& cells, std::size_t first, std::size_t end, Vec2 centre,
                     const Visit& visit) {
  do {
    const Floats dx = hn::LoadU(floats, cells.x + first) - all(centre.x);
    const Floats dy = hn::LoadU(floats, cells.y + first) - all(centre.y);
    const Ints slots = counting_from(first);
    visit(first, slots, dx * dx + dy * dy, hn::RebindMask(floats, slots < all(end)));
    first += lanes;
  } while (first < end);
}

// Calls `visit(first_cell, end_cell)` for runs that hold every point of the grid within the radius.
template <class Visit>
HWY_INLINE void for_runs_near(const Grid& grid, Vec2 centre, float radius, Visit visit) {
  const Box area = Box{centre, centre}.grown(rounded_up(radius));
  if (!overlap(area, grid.box).empty()) grid.for_each_run(area, visit);
}

HWY_INLINE bool is_long_search(const Grid& grid, Vec2 centre, float radius) {
  if (radius <= long_search_cells * grid.cell) return false;
  const Vec2 cells = overlap(Box{centre, centre}.grown(radius), grid.box).size() * grid.per_cell + Vec2{1, 1};
  return cells.x > 0 && cells.x * cells.y * points_per_cell > static_cast<float>(longest_scan);
}

// Searches close by first, and further only while nothing there is certain to be the nearest.
HWY_NOINLINE HWY_FLATTEN Entity nearest_anywhere(const Cells& cells, Vec2 centre, float radius,
                                                 std::uint32_t layers) {
  const Ints none = all(std::size_t{INT32_MAX});
  Floats best = all(radius * radius);
  Ints best_index = none;
  Ints best_slot = none;
  const auto consider = [&](std::size_t first, Ints slots, Floats squared, auto valid) HWY_ATTR {
    const Ints index = load_ints(cells.index + first);
    const auto wins_tie = hn::And(squared == best, hn::RebindMask(floats, index < best_index));
    const auto better = hn::And(valid, hn::Or(squared < best, wins_tie));
    best = hn::IfThenElse(better, squared, best);
    best_index = hn::IfThenElse(hn::RebindMask(ints, better), index, best_index);
    best_slot = hn::IfThenElse(hn::RebindMask(ints, better), slots, best_slot);
  };
  const auto search_tree = [&](Slots slots) HWY_ATTR {
    const std::uint32_t slot = nearest_in_tree(cells, slots, centre, lowest(best));
    if (slot != no_slot) scan(cells, slot, slot + 1, centre, consider);
  };
  const auto search_run = [&](std::uint32_t first_cell, std::uint32_t end_cell) HWY_ATTR {
    const Slots run{cells.starts[first_cell], cells.starts[end_cell]};
    if (run.end - run.first > longest_scan && cells.tree != nullptr) [[unlikely]] {
      return search_tree(run);
    }
    scan(cells, run.first, run.end, centre, consider);
  };
  for (; layers != 0; layers &= layers - 1) {
    const Grid& grid = cells.grids[std::countr_zero(layers)];
    const float gap = length(centre - clamp(centre, grid.occupied));
    for (float searched = min(gap + grid.cell, radius);;) {
      if (cells.tree != nullptr && is_long_search(grid, centre, searched)) {
        search_tree(cells.slots_of(grid));
        break;
      }
      for_runs_near(grid, centre, searched, search_run);
      if (!(searched < radius) || lowest(best) <= searched * searched) break;
      searched = min(min(4 * searched, rounded_up(std::sqrt(lowest(best)))), radius);
    }
  }
  const auto closest = hn::RebindMask(ints, best == all(lowest(best)));
  const std::int32_t index = lowest(hn::IfThenElse(closest, best_index, none));
  if (index == INT32_MAX) return {};
  const std::int32_t slot = lowest(hn::IfThenElse(best_index == hn::Set(ints, index), best_slot, none));
  return {static_cast<std::uint32_t>(index), cells.generation[slot]};
}

struct Closest {
  float squared;
  Entity entity;
};

// Looks at the three by three cells around the centre, with hardly a branch that depends on what they hold.
// It reads a fixed number of slots in each row, and those past the three cells do no harm. Returns false if
// it cannot be done so.
HWY_INLINE bool search_next_cells(const Cells& cells, const Grid& grid, Vec2 centre, Closest& best) {
  constexpr std::size_t a_row = 16;
  const std::size_t below = grid.x.cells;
  const Vec2 scaled = (centre - grid.box.low) * grid.per_cell;
  const auto first_of_three = [](float at, const GridAxis& axis) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamp(at - 1, 0, axis.last - 2)));
  };
  const std::uint32_t* starts = cells.starts + grid.first_cell + first_of_three(scaled.y, grid.y) * below +
                                first_of_three(scaled.x, grid.x);
  const std::array<std::uint32_t, 3> firsts{starts[0], starts[below], starts[2 * below]};
  const std::uint32_t longest =
      std::max({starts[3] - firsts[0], starts[below + 3] - firsts[1], starts[2 * below + 3] - firsts[2]});
  if (longest > a_row || firsts[2] + a_row > cells.slots_of(grid).end) return false;

  const auto squared_at = [&](std::size_t lane) HWY_ATTR {
    const std::size_t slot = firsts[lane / a_row] + lane % a_row;
    const Floats dx = hn::LoadU(floats, cells.x + slot) - all(centre.x);
    const Floats dy = hn::LoadU(floats, cells.y + slot) - all(centre.y);
    return dx * dx + dy * dy;
  };
  Floats least = all(infinity);
  HWY_UNROLL(6)
  for (std::size_t lane = 0; lane < 3 * a_row; lane += lanes) {
    const Floats squared = squared_at(lane);
    least = hn::IfThenElse(squared < least, squared, least);
  }
  if (hn::AllFalse(floats, least <= all(best.squared))) return true;

  least = hn::MinOfLanes(floats, least);
  std::uint64_t closest = 0;
  HWY_UNROLL(6)
  for (std::size_t lane = 0; lane < 3 * a_row; lane += lanes) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(floats, squared_at(lane) == least, bits.data());
    closest |= std::uint64_t{bits[0]} << lane;
  }
  for (const float squared = hn::GetLane(least); closest != 0; closest &= closest - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(closest));
    const Entity entity = cells.entity(static_cast<std::uint32_t>(firsts[lane / a_row] + lane % a_row));
    if (squared < best.squared || !best.entity || entity.index < best.entity.index) best = {squared, entity};
  }
  return true;
}

// Every search starts with this, so what one finds in a grid's margin cannot depend on how it goes on.
HWY_INLINE std::uint32_t layers_in_reach(const Cells& cells, Vec2 centre, float radius,
                                         std::uint32_t layers) {
  const Box area = Box{centre, centre}.grown(rounded_up(radius));
  for (std::uint32_t left = layers; left != 0; left &= left - 1) {
    const int layer = std::countr_zero(left);
    if (overlap(area, cells.grids[layer].occupied).empty()) layers &= ~(1U << layer);
  }
  return layers;
}

HWY_FLATTEN Entity nearest(const Cells& cells, Vec2 centre, float radius, std::uint32_t layers) {
  layers = layers_in_reach(cells, centre, radius, layers);
  Closest best{radius * radius, {}};
  float certain = radius;  // all that is this close has been seen
  for (std::uint32_t left = layers; left != 0; left &= left - 1) {
    const Grid& grid = cells.grids[std::countr_zero(left)];
    const bool promising =
        radius < grid.next_cells_reach || (grid.next_cells_reach > 0 && grid.occupied.contains(centre));
    if (!promising || !search_next_cells(cells, grid, centre, best))
      return nearest_anywhere(cells, centre, radius, layers);
    certain = min(certain, grid.next_cells_reach);
  }
  return certain == radius || best.squared < certain * certain
             ? best.entity
             : nearest_anywhere(cells, centre, radius, layers);
}

// Puts each slot at its rank among the entity indices. Quadratic, but it has no branch to mispredict, which
// makes it the faster way for short lists.
void sort_by_index(const Cells& cells, std::span<std::uint32_t> slots) {
  constexpr std::size_t longest = 32 * lanes;
  if (slots.size() == 2) {
    const std::size_t lower = cells.index[slots[1]] < cells.index[slots[0]] ? 1 : 0;
    const std::array pair{slots[lower], slots[1 - lower]};
    std::ranges::copy(pair, slots.begin());
    return;
  }
  if (slots.size() > longest) {
    std::ranges::sort(slots, {}, [&](std::uint32_t slot) { return cells.index[slot]; });
    return;
  }
  std::array<std::uint32_t, longest> unsorted;
  std::array<std::uint32_t, longest> indices;
  for (std::size_t entry = 0; entry < slots.size(); ++entry) {
    unsorted[entry] = slots[entry];
    indices[entry] = cells.index[slots[entry]];
  }
  for (std::size_t entry = 0; entry < slots.size(); ++entry) {
    std::uint32_t rank = 0;
    for (std::size_t other = 0; other < slots.size(); ++other)
      rank += indices[other] < indices[entry] ? 1 : 0;
    slots[rank] = unsorted[entry];
  }
}

HWY_FLATTEN std::size_t within(const Cells& cells, Vec2 centre, float radius, std::uint32_t layers,
                               std::span<std::uint32_t> found) {
  const Floats limit = all(radius * radius);
  std::size_t count = 0;
  const auto collect = [&](std::size_t first, Ints /*slots*/, Floats squared, auto valid) HWY_ATTR {
    count +=
        store_slots(first, hn::And(valid, squared <= limit), found.data() + std::min(count, found.size()));
  };
  for (layers = layers_in_reach(cells, centre, radius, layers); layers != 0; layers &= layers - 1) {
    for_runs_near(cells.grids[std::countr_zero(layers)], centre, radius,
                  [&](std::uint32_t first_cell, std::uint32_t end_cell) HWY_ATTR {
                    scan(cells, cells.starts[first_cell], cells.starts[end_cell], centre, collect);
                  });
  }
  if (count > 1 && count <= found.size()) sort_by_index(cells, found.first(count));
  return count;
}

// NOLINTEND(misc-definitions-in-headers)
