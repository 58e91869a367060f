#include <algorithm>

#include "muster/spatial/detail/grid.hpp"
#include "muster/spatial/detail/kernels.hpp"

namespace muster::detail {
namespace {

class NearestSearch {
 public:
  NearestSearch(const Cells& cells, Slots slots, Vec2 centre, float radius_squared)
      : cells_(&cells), slots_(slots), centre_(centre), best_(rank(radius_squared, UINT32_MAX)) {
    scan({slots.first, slots.first + 1});  // in a pile on one point, the first is most often the answer
  }

  std::uint32_t slot() const { return slot_; }

  void search(Branch branch) {
    if (branch.is_leaf()) return scan(branch.among(slots_));
    const std::array halves = branch.halves();
    const std::array least{least_rank_in(halves[0]), least_rank_in(halves[1])};
    const std::size_t nearer = least[1] < least[0] ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer}) {
      if (least[half] < best_) search(halves[half]);
    }
  }

 private:
  // The bits of a float that is not negative have its order, so one number orders by distance and then by
  // index.
  static std::uint64_t rank(float squared, std::uint32_t index) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(squared)} << 32U | index;
  }

  std::uint64_t least_rank_in(Branch branch) const {
    if (branch.among(slots_).empty()) return UINT64_MAX;
    const BoxNode& node = cells_->tree[branch.node()];
    return rank(node.distance_squared_to(centre_), node.lowest_index);
  }

  void scan(Slots leaf) {
    for (std::uint32_t slot = leaf.first; slot < leaf.end; ++slot) {
      const std::uint64_t own = rank(distance_squared(cells_->at(slot), centre_), cells_->index[slot]);
      if (own >= best_) continue;
      best_ = own;
      slot_ = slot;
    }
  }

  const Cells* cells_;
  Slots slots_;
  Vec2 centre_;
  std::uint64_t best_;
  std::uint32_t slot_ = no_slot;
};

}  // namespace

void arrange_pile(std::span<CellRecord> records, std::uint32_t first_slot) {
  const Branch branch = Branch::around({first_slot, first_slot + static_cast<std::uint32_t>(records.size())});
  if (branch.is_leaf()) return;
  Box box = no_box;
  for (const CellRecord& record : records) box = enclosing(box, {record.at, record.at});
  const Vec2 size = box.size();
  if (size == Vec2{}) return;
  const std::uint32_t half = branch.halves()[1].first - first_slot;
  std::ranges::nth_element(
      records, records.begin() + half, {},
      [wide = size.x > size.y](const CellRecord& one) { return wide ? one.at.x : one.at.y; });
  arrange_pile(records.first(half), first_slot);
  arrange_pile(records.subspan(half), first_slot + half);
}

std::uint32_t nearest_in_tree(const Cells& cells, Slots slots, Vec2 centre, float radius_squared) {
  if (slots.empty()) return no_slot;
  NearestSearch search(cells, slots, centre, radius_squared);
  search.search(Branch::around(slots));
  return search.slot();
}

}  // namespace muster::detail
