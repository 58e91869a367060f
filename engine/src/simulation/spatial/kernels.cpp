// Highway compiles this file once for each instruction set, into a namespace of its own.
#include "muster/spatial/detail/kernels.hpp"

#include <algorithm>
#include <bit>

#include "muster/ecs/component.hpp"

// clang-format off
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/spatial/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace muster::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A run of cells holds a handful of points, so wider vectors would be mostly empty.
constexpr hn::CappedTag<float, vector_slack> floats;
constexpr hn::CappedTag<std::int32_t, vector_slack> ints;
constexpr std::size_t lanes = hn::MaxLanes(floats);
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;

// For each byte, the positions of its set bits.
constexpr auto set_bits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned rest = byte, found = 0; rest != 0; rest &= rest - 1) {
      table[byte][found++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
  }
  return table;
}();

HWY_INLINE Ints load_ints(const std::uint32_t* from) {
  return hn::LoadU(ints, reinterpret_cast<const std::int32_t*>(from));
}

HWY_INLINE Ints all(std::size_t value) { return hn::Set(ints, static_cast<std::int32_t>(value)); }
HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Ints counting_from(std::size_t first) { return all(first) + hn::Iota(ints, 0); }
HWY_INLINE float lowest(Floats values) { return hn::GetLane(hn::MinOfLanes(floats, values)); }
HWY_INLINE float highest(Floats values) { return hn::GetLane(hn::MaxOfLanes(floats, values)); }
HWY_INLINE std::int32_t lowest(Ints values) { return hn::GetLane(hn::MinOfLanes(ints, values)); }

HWY_INLINE auto in_layer(const Points& points, std::size_t first, std::size_t layer) {
  const auto members =
      hn::And(load_ints(points.layer + first) == all(layer), counting_from(first) < all(points.count));
  return hn::RebindMask(floats, members);
}

// Of the points that `is_member(first)` picks from each vector. A coordinate that is NaN widens nothing.
template <class IsMember>
HWY_INLINE Extent extent_of(std::size_t points, const float* xs, const float* ys, const float* reaches,
                            const IsMember& is_member) {
  Floats low_x = all(infinity);
  Floats low_y = low_x;
  Floats high_x = all(-infinity);
  Floats high_y = high_x;
  Floats reach = all(0.0F);
  std::size_t count = 0;
  for (std::size_t first = 0; first < points; first += lanes) {
    const auto member = is_member(first);
    const Floats x = hn::LoadU(floats, xs + first);
    const Floats y = hn::LoadU(floats, ys + first);
    low_x = hn::IfThenElse(hn::And(member, x < low_x), x, low_x);
    low_y = hn::IfThenElse(hn::And(member, y < low_y), y, low_y);
    high_x = hn::IfThenElse(hn::And(member, x > high_x), x, high_x);
    high_y = hn::IfThenElse(hn::And(member, y > high_y), y, high_y);
    reach = hn::Max(hn::IfThenElseZero(member, hn::LoadU(floats, reaches + first)), reach);
    count += hn::CountTrue(floats, member);
  }
  return {{{lowest(low_x), lowest(low_y)}, {highest(high_x), highest(high_y)}}, highest(reach), count};
}

std::uint32_t list_layers(const Points& points) {
  std::uint32_t layers = 0;
  for (std::size_t point = 0; point < points.count; ++point)
    layers |= 1U << std::min(points.layer[point], max_layers);
  return layers;
}

Extent measure(const Points& points, std::uint32_t layer) {
  return extent_of(points.count, points.x, points.y, points.reach, [&](std::size_t first) HWY_ATTR {
    const Floats x = hn::LoadU(floats, points.x + first);
    return hn::And(in_layer(points, first, layer), x == x);  // NOLINT(misc-redundant-expression): not NaN
  });
}

// The same arithmetic as GridAxis::coordinate, followed by the wrap.
HWY_INLINE Ints wrapped(Floats scaled, const GridAxis& axis) {
  return hn::And(hn::ConvertTo(ints, hn::Min(scaled, all(axis.last))), all(std::size_t{axis.mask}));
}

void assign(const Points& points, std::uint32_t layer, const Grid& shared_grid, std::uint32_t* cells) {
  const Grid grid = shared_grid;  // a copy that `cells` cannot alias
  for (std::size_t first = 0; first < points.count; first += lanes) {
    const Floats x = hn::LoadU(floats, points.x + first);
    const Floats y = hn::LoadU(floats, points.y + first);
    const auto inside = hn::And(hn::And(x >= all(grid.box.low.x), x <= all(grid.box.high.x)),
                                hn::And(y >= all(grid.box.low.y), y <= all(grid.box.high.y)));
    const auto kept = hn::And(inside, in_layer(points, first, layer));
    const Ints column =
        wrapped(hn::IfThenElseZero(kept, (x - all(grid.box.low.x)) * all(grid.per_cell)), grid.x);
    const Ints row =
        wrapped(hn::IfThenElseZero(kept, (y - all(grid.box.low.y)) * all(grid.per_cell)), grid.y);
    const Ints cell = all(std::size_t{grid.first_cell}) + row * all(std::size_t{grid.x.cells}) + column;
    hn::StoreU(hn::IfThenElse(hn::RebindMask(ints, kept), cell, load_ints(cells + first)), ints,
               reinterpret_cast<std::int32_t*>(cells + first));
  }
}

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
    const float gap = length(centre - clamp(centre, grid.box));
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
  const Vec2 scaled = (centre - grid.box.low) * grid.per_cell;
  const auto first_of_three = [](float at, const GridAxis& axis) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamp(at - 1, 0, axis.last - 2)));
  };
  const std::uint32_t* starts = cells.starts + grid.first_cell +
                                first_of_three(scaled.y, grid.y) * grid.x.cells +
                                first_of_three(scaled.x, grid.x);
  const std::size_t below = grid.x.cells;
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

HWY_FLATTEN Entity nearest(const Cells& cells, Vec2 centre, float radius, std::uint32_t layers) {
  Closest best{radius * radius, {}};
  float certain = radius;  // all that is this close has been seen
  for (std::uint32_t left = layers; left != 0; left &= left - 1) {
    const Grid& grid = cells.grids[std::countr_zero(left)];
    if (grid.next_cells_reach == 0 || !search_next_cells(cells, grid, centre, best))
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

// Writes the slots whose lanes are set, and returns how many. Highway's CompressStore is several times slower
// on AVX2, where it rebuilds its table on every call, and on Zen 4, where the instruction is microcoded.
HWY_INLINE std::size_t store_slots(std::size_t first, hn::Mask<decltype(floats)> chosen, std::uint32_t* to) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(floats, chosen, bits.data());
  const hn::Rebind<std::uint8_t, decltype(ints)> bytes;
  const Ints offsets = hn::PromoteTo(ints, hn::LoadU(bytes, set_bits[bits[0]].data()));
  hn::StoreU(all(first) + offsets, ints, reinterpret_cast<std::int32_t*>(to));
  return hn::CountTrue(floats, chosen);
}

HWY_FLATTEN std::size_t list_changed(const IndexedPoints& shared_old, const IndexedPoints& shared_now,
                                     std::size_t count, std::uint32_t* list) {
  const IndexedPoints old = shared_old;  // copies that the stores cannot alias
  const IndexedPoints now = shared_now;
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count; first += lanes) {
    const auto differing_bits = [first](const auto* a, const auto* b) HWY_ATTR {
      const hn::Rebind<std::remove_cvref_t<decltype(*a)>, decltype(ints)> kind;
      return hn::BitCast(ints, hn::Xor(hn::LoadU(kind, a + first), hn::LoadU(kind, b + first)));
    };
    const Ints rest =
        hn::Or(hn::Or(differing_bits(old.x, now.x), differing_bits(old.y, now.y)),
               hn::Or(differing_bits(old.index, now.index), differing_bits(old.generation, now.generation)));
    const auto outside = load_ints(now.cell + first) == all(std::size_t{no_cell});
    const Ints any = hn::Or(differing_bits(old.cell, now.cell), hn::IfThenZeroElse(outside, rest));
    const auto changed = hn::AndNot(any == hn::Zero(ints), counting_from(first) < all(count));
    listed += store_slots(first, hn::RebindMask(floats, changed), list + listed);
  }
  return listed;
}

HWY_FLATTEN std::size_t move_in_cells(const Cells& cells, const IndexedPoints& shared_old,
                                      const IndexedPoints& shared_now, std::span<const std::uint32_t> listed,
                                      std::uint32_t* others) {
  const IndexedPoints old = shared_old;
  const IndexedPoints now = shared_now;
  std::array<std::uint32_t, chunk_rows> staying;
  std::array<std::uint32_t, chunk_rows> starts;
  std::size_t count = 0;
  std::size_t stayers = 0;
  for (const std::uint32_t point : listed) {
    const std::uint32_t differs = (old.cell[point] ^ now.cell[point]) |
                                  (old.index[point] ^ now.index[point]) |
                                  (old.generation[point] ^ now.generation[point]);
    others[count] = staying[stayers] = point;
    count += differs != 0 ? 1 : 0;
    stayers += differs == 0 ? 1 : 0;
  }
  // In separate loops, all that they read is on its way at once.
  for (std::size_t next = 0; next < stayers; ++next) starts[next] = cells.starts[now.cell[staying[next]]];
  for (std::size_t next = 0; next < stayers; ++next) {
    __builtin_prefetch(cells.index + starts[next]);
    __builtin_prefetch(cells.x + starts[next]);
    __builtin_prefetch(cells.y + starts[next]);
  }
  for (std::size_t next = 0; next < stayers; ++next) {
    const std::uint32_t point = staying[next];
    const std::uint32_t index = now.index[point];
    std::size_t slot = starts[next];
    std::intptr_t lane = 0;
    while ((lane = hn::FindFirstTrue(ints, load_ints(cells.index + slot) == all(std::size_t{index}))) < 0)
      slot += lanes;
    cells.x[slot + lane] = now.x[point];
    cells.y[slot + lane] = now.y[point];
  }
  return count;
}

HWY_FLATTEN std::size_t within(const Cells& cells, Vec2 centre, float radius, std::uint32_t layers,
                               std::span<std::uint32_t> found) {
  const Floats limit = all(radius * radius);
  std::size_t count = 0;
  const auto collect = [&](std::size_t first, Ints /*slots*/, Floats squared, auto valid) HWY_ATTR {
    count +=
        store_slots(first, hn::And(valid, squared <= limit), found.data() + std::min(count, found.size()));
  };
  for (; layers != 0; layers &= layers - 1) {
    for_runs_near(cells.grids[std::countr_zero(layers)], centre, radius,
                  [&](std::uint32_t first_cell, std::uint32_t end_cell) HWY_ATTR {
                    scan(cells, cells.starts[first_cell], cells.starts[end_cell], centre, collect);
                  });
  }
  if (count > 1 && count <= found.size()) sort_by_index(cells, found.first(count));
  return count;
}

Extent survey(const Discs& discs) {
  return extent_of(discs.count, discs.x, discs.y, discs.radius, [&](std::size_t first) HWY_ATTR {
    return hn::LoadU(floats, discs.radius + first) >= all(0.0F);
  });
}

// In doubles, whose rounding is far below the margin of a halo. Lines past the range of an int become the
// last.
HWY_FLATTEN void key_discs(const Discs& shared_discs, const TileLayout& shared_layout,
                           std::uint32_t* HWY_RESTRICT keys) {
  const Discs discs = shared_discs;  // copies that the stores cannot alias
  const TileLayout layout = shared_layout;
  const double per_tile = 1 / static_cast<double>(layout.side);
  for (std::size_t disc = 0; disc < discs.count; ++disc) {
    const double halo =
        static_cast<double>(rounded_up(discs.radius[disc] + layout.largest)) * per_tile + 1e-6;
    const auto code = [&](float at, std::uint32_t lines) HWY_ATTR {
      const double shifted = static_cast<double>(at) * per_tile + 0x1p30;
      const double above = shifted > 0 ? shifted : 0;
      const double scaled = above < 0x1p31 - 1 ? above : 0x1p31 - 1;
      const auto line = static_cast<std::int32_t>(scaled);
      const double part = scaled - line;
      const auto sides = static_cast<std::int32_t>((part < halo ? 1.0 : 0.0) + (part > 1 - halo ? 2.0 : 0.0));
      return (static_cast<std::uint32_t>(line) & (lines - 1)) * 4 + static_cast<std::uint32_t>(sides);
    };
    const std::uint32_t key =
        TileKey::of(code(discs.x[disc], layout.columns), code(discs.y[disc], layout.rows));
    keys[disc] = key & (discs.radius[disc] >= 0 ? ~0U : 0U);
  }
}

HWY_FLATTEN std::size_t touching(const TileGroup& shared_group, const std::byte* records,
                                 std::size_t record_size, std::span<const std::uint32_t> near,
                                 std::uint32_t* found) {
  constexpr hn::CappedTag<float, tile_lanes> wide;
  constexpr hn::CappedTag<std::uint32_t, tile_lanes> indices;
  const TileGroup group = shared_group;  // a copy that the stores cannot alias
  std::size_t count = 0;
  for (const std::uint32_t place : near) {
    const auto& other = *reinterpret_cast<const TiledPoint*>(records + place * record_size);
    auto any = hn::FirstN(wide, 0);
    for (std::size_t lane = 0; lane < tile_lanes; lane += hn::MaxLanes(wide)) {
      const auto dx = hn::Load(wide, &group.x[lane]) - hn::Set(wide, other.at.x);
      const auto dy = hn::Load(wide, &group.y[lane]) - hn::Set(wide, other.at.y);
      const auto reach = hn::Load(wide, &group.radius[lane]) + hn::Set(wide, other.radius);
      const auto itself = hn::Load(indices, &group.place[lane]) == hn::Set(indices, place);
      any = hn::Or(any, hn::AndNot(hn::RebindMask(wide, itself), dx * dx + dy * dy <= reach * reach));
    }
    found[count] = place;
    count += hn::AllFalse(wide, any) ? 0 : 1;
  }
  return count;
}

constexpr SpatialKernels kernels{list_layers, measure, assign, list_changed, move_in_cells,
                                 nearest,     within,  survey, key_discs,    touching};

}  // namespace
}  // namespace muster::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
const muster::detail::SpatialKernels& muster::detail::spatial_kernels(Simd simd) {
  const SpatialKernels* chosen = nullptr;
  if (simd == Simd::avx2) chosen = HWY_CHOOSE_AVX2(kernels);
  if (simd == Simd::avx512) chosen = HWY_CHOOSE_AVX3(kernels);
  if (simd == Simd::neon) chosen = HWY_CHOOSE_NEON(kernels);
  return chosen != nullptr ? *chosen : *HWY_CHOOSE_FALLBACK(kernels);
}
#endif
