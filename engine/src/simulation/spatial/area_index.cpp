#include <atomic>

#include "muster/spatial/areas.hpp"

namespace muster {

void AreaIndex::rank(Workers workers) {
  slots_.resize(scores_.size());
  bests_.reserve(detail::Branch::nodes_over(cells().slots));
  detail::fill_tree(workers.executor, cells().slots, bests_.data(), [this](std::uint32_t slot) {
    slots_[cells().index[slot]] = slot;
    return best_in(slot);
  });
}

std::uint32_t AreaIndex::slot_of(Entity entity) const {
  const std::uint32_t slot = entity.index < slots_.size() ? slots_[entity.index] : detail::no_slot;
  return slot < cells().slots && cells().entity(slot) == entity ? slot : detail::no_slot;
}

// The bits of a positive float have its order.
inline AreaIndex::Best AreaIndex::best_in(std::uint32_t slot) const {
  const std::uint32_t index = cells().index[slot];
  const float score = scores_[index];
  return {score > 0 ? std::uint64_t{std::bit_cast<std::uint32_t>(score)} << 32U | ~index : 0, slot};
}

Entity AreaIndex::highest(Vec2 centre, float radius, Layers layers) const {
  Best best;
  for (std::uint32_t left = index_.layers_near(centre, radius, layers); left != 0; left &= left - 1) {
    const detail::Slots slots = cells().slots_of(cells().grids[std::countr_zero(left)]);
    if (!slots.empty()) search(detail::Branch::around(slots), slots, centre, radius * radius, best);
  }
  return best.rank == 0 ? Entity{} : cells().entity(best.slot);
}

void AreaIndex::search(detail::Branch branch, detail::Slots slots, Vec2 centre, float radius_squared,
                       Best& best) const {
  const detail::Slots own = branch.among(slots);
  if (own.empty() || bests_[branch.node()].rank <= best.rank ||
      cells().tree[branch.node()].distance_squared_to(centre) > radius_squared)
    return;
  const auto counts = [&](std::uint32_t slot) {
    return own.contains(slot) && distance_squared(cells().at(slot), centre) <= radius_squared;
  };
  if (counts(bests_[branch.node()].slot)) {
    best = bests_[branch.node()];
  } else if (branch.is_leaf()) {
    for (std::uint32_t slot = own.first; slot < own.end; ++slot) {
      if (counts(slot)) best = merged(best, best_in(slot));
    }
  } else {
    const std::array halves = branch.halves();
    const std::size_t higher = bests_[halves[1].node()].rank > bests_[halves[0].node()].rank ? 1 : 0;
    for (const std::size_t half : {higher, 1 - higher})
      search(halves[half], slots, centre, radius_squared, best);
  }
}

namespace detail {
namespace {

/// Takes lists of areas down the tree of one layer, and drops on the way those that miss a branch.
struct Descent {
  const Cells& cells;
  Slots layer;
  std::span<std::vector<LayerArea>> lists;
  AreaSorter::Visit visit;

  void enter(Branch branch, std::span<const LayerArea> areas) const {
    const Slots own = branch.among(layer);
    if (own.empty()) return;
    const BoxNode node = cells.tree[branch.node()];
    std::vector<LayerArea>& list = lists[std::countr_zero(branch.size)];
    list.clear();
    for (const LayerArea& area : areas) {
      if (own.contains(area.target_slot) || node.distance_squared_to(area.centre) <= area.radius_squared)
        list.push_back(area);
    }
    if (list.empty()) return;

    // Few areas are followed to the leaves, which spares loading entities that they miss. For many, sorting
    // them further would cost more than it saves.
    if (branch.is_leaf() || (branch.size <= AreaSorter::largest_group && list.size() > branch.size))
      return visit(own, list);
    for (const Branch half : branch.halves()) enter(half, list);
  }
};

}  // namespace

void AreaSorter::for_each_group(Executor& executor, const Cells& cells, std::span<const Area> areas,
                                FunctionRef<std::uint32_t(Entity)> slot_of, Visit visit) {
  lists_.resize(std::max<std::size_t>(lists_.size(), executor.threads()));
  for (std::uint32_t left = cells.layers; left != 0; left &= left - 1) {
    const auto number = static_cast<std::uint32_t>(std::countr_zero(left));
    const Slots layer = cells.slots_of(cells.grids[number]);
    of_layer_.clear();
    for (std::uint32_t index = 0; index < areas.size(); ++index) {
      const Area& area = areas[index];
      const bool covers = (area.layers.bits >> number & 1U) != 0 && area.radius >= 0;
      const std::uint32_t target = slot_of(area.target);
      if (covers || layer.contains(target))
        of_layer_.push_back({area.centre, covers ? area.radius * area.radius : -1, target, index});
    }
    if (layer.empty() || of_layer_.empty()) continue;

    // Every task reads the whole list, so their number is bounded.
    constexpr std::uint32_t most_tasks = 64;
    const std::uint32_t size =
        std::min(Branch::around(layer).size,
                 std::bit_ceil(std::max((layer.end - layer.first) / most_tasks, largest_group)));
    const std::uint32_t end = (layer.end - 1) / size + 1;
    std::atomic<std::uint32_t> next = layer.first / size;
    executor.run(std::min(executor.threads(), end - next), [&](std::size_t thread) {
      const Descent descent{cells, layer, lists_[thread], visit};
      for (std::uint32_t task = next++; task < end; task = next++)
        descent.enter({task * size, size}, of_layer_);
    });
  }
}

}  // namespace detail
}  // namespace muster
