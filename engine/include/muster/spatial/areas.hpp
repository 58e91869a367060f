// Areas that may hold a whole crowd: searching them without looking at each entity, and letting many of them
// act on every entity inside, as splash damage, auras and shock waves do.
#pragma once

#include <optional>

#include "muster/spatial/detail/tiling.hpp"
#include "muster/spatial/neighbour_index.hpp"

namespace muster {

/// What an AreaIndex is told about one entity.
struct ScoredPlacement {
  Vec2 at;
  std::uint32_t layer = 0;  ///< Below 16.
  float score = 0;          ///< For `highest`.
};

/// A disc of the plane, which covers what `NeighbourIndex::within` would find in it.
struct Area {
  Vec2 centre;
  float radius = 0;
  Layers layers = Layers::all();
  Entity target = {};  ///< Is covered too, wherever in the index it is.
};

namespace detail {

/// An Area as it is for the slots of one layer.
struct LayerArea {
  Vec2 centre;
  float radius_squared;  // negative if only its target is covered
  std::uint32_t target_slot;
  std::uint32_t number;  // among those given
};

/// Lists, in their order, the areas that reach into each part of an index.
class AreaSorter {
 public:
  static constexpr std::uint32_t largest_group = 256;
  using Visit = FunctionRef<void(Slots group, std::span<const LayerArea>)>;

  /// In parallel. No slot is in two groups, and a group's slots are of one layer.
  void for_each_group(Executor& executor, const Cells& cells, std::span<const Area> areas,
                      FunctionRef<std::uint32_t(Entity)> slot_of, Visit visit);

 private:
  /// A thread's list for each size of branch.
  using Lists = std::array<std::vector<LayerArea>, 32>;

  std::vector<LayerArea> of_layer_;
  std::vector<Lists> lists_;
};

}  // namespace detail

/// Finds the best entity in an area, and lets AreaEffects act on all. Keep one as derived data:
///
///     struct Wounded : AreaIndex {};
///     MUSTER_DERIVED(Wounded);
class AreaIndex {
 public:
  /// Indexes the query's entities. `place` takes any of the query's components and returns a ScoredPlacement.
  template <class... Parameter, class Place>
  void rebuild(Workers workers, Query<Parameter...> query, Place place) {
    scores_.resize(query.index_limit());
    [&]<class... Taken>(detail::Parameters<Taken...>) {
      query.each(workers, [place, scores = scores_.data()](Entity entity, Taken... taken) {
        scores[entity.index] = place(taken...).score;
      });
      // With no end to the reach, the index always has its tree, and its cells never wrap around.
      index_.rebuild(workers, query, [place](Taken... taken) {
        const ScoredPlacement placement = place(taken...);
        return Placement{placement.at, detail::infinity, placement.layer};
      });
    }(detail::ParametersOf<Place>{});
    rank(workers);
  }

  /// The entity within the radius that has the highest score above 0, the lowest index on a tie, or none.
  Entity highest(Vec2 centre, float radius, Layers layers = Layers::all()) const;

 private:
  template <class, class>
  friend class AreaEffects;

  struct Best {
    std::uint64_t rank = 0;  // by score and then by index, or 0 for none
    std::uint32_t slot = detail::no_slot;

    friend Best merged(const Best& a, const Best& b) { return a.rank > b.rank ? a : b; }
  };

  const detail::Cells& cells() const { return index_.cells_; }
  std::uint32_t slot_of(Entity entity) const;
  Best best_in(std::uint32_t slot) const;
  void rank(Workers workers);
  void search(detail::Branch branch, detail::Slots slots, Vec2 centre, float radius_squared,
              Best& best) const;

  NeighbourIndex index_;
  detail::Scratch<Best> bests_;  // by node

  // By entity index. Those of entities that are not in the index are left from earlier.
  std::vector<float> scores_;
  std::vector<std::uint32_t> slots_;
};

/// The same result as a message from each area to each entity in it, but with SIMD, and with memory that
/// grows with the areas and the entities, not with their pairs. T is what changes of an entity, as for
/// Contacts, and Effect is what an area carries. Keep one as derived data:
///
///     struct Blasts : AreaEffects<Health, float> {};
///     MUSTER_DERIVED(Blasts);
template <class T, class Effect>
class AreaEffects {
 public:
  /// Forgets the areas and the outcomes. Call it in every tick.
  void clear() {
    areas_.clear();
    effects_.clear();
    outcomes_.clear();
  }

  void add(const Area& area, const Effect& effect) {
    areas_.push_back(area);
    effects_.push_back(effect);
  }

  /// `describe(Entity)` gives the T of an entity that is near an area, on any thread. Then `react(T& own,
  /// const Effect&, bool is_target)` is called with each area that covers it, in the order added. `react`
  /// must not throw, and must change nothing but `own`.
  template <class Describe, class React>
  void resolve(Workers workers, const AreaIndex& index, const Describe& describe, const React& react) {
    outcomes_.assign(areas_.empty() ? 0 : index.slots_.size(), {});
    if (areas_.empty()) return;
    const detail::Cells& cells = index.cells();
    sorter_.for_each_group(
        workers.executor, cells, areas_, [&](Entity target) { return index.slot_of(target); },
        [&](detail::Slots slots, std::span<const detail::LayerArea> areas) {
          Group group;
          group.fill(cells, slots, describe);
          detail::with_simd(workers.simd, [&](auto vectors) MUSTER_INLINE {
            for (const detail::LayerArea& area : areas)
              group.template meet<vectors>(area, effects_[area.number], react);
          });
          for (std::uint32_t lane = 0; lane < group.count; ++lane) {
            const Entity entity = cells.entity(slots.first + lane);
            if (group.covered[lane] != 0)
              outcomes_[entity.index] = {entity.generation, group.data.load(lane)};
          }
        });
  }

  /// What became of its T in `resolve`, or nothing if no area covered it.
  std::optional<T> outcome(Entity entity) const {
    if (!entity || entity.index >= outcomes_.size() ||
        outcomes_[entity.index].generation != entity.generation)
      return std::nullopt;
    return outcomes_[entity.index].data;
  }

 private:
  struct Outcome {
    std::uint32_t generation = 0;
    T data = {};
  };

  /// Entities that are worked on together.
  struct Group {
    static constexpr std::size_t most = detail::AreaSorter::largest_group;

    detail::Lanes<T, most> data;
    std::array<float, most> x;
    std::array<float, most> y;
    std::array<std::uint32_t, most> slot;
    std::array<std::uint32_t, most> covered;
    std::size_t count;

    std::size_t padded() const {
      return (count + detail::tile_lanes - 1) / detail::tile_lanes * detail::tile_lanes;
    }

    // Spare lanes repeat the last entity.
    template <class Describe>
    void fill(const detail::Cells& cells, detail::Slots slots, const Describe& describe) {
      count = slots.end - slots.first;
      for (std::uint32_t lane = 0; lane < padded(); ++lane) {
        slot[lane] = std::min(slots.first + lane, slots.end - 1);
        x[lane] = cells.x[slot[lane]];
        y[lane] = cells.y[slot[lane]];
        covered[lane] = 0;
        data.store(lane, lane < count ? describe(cells.entity(slot[lane])) : data.load(count - 1));
      }
    }

    // It takes copies, which the stores cannot alias.
    template <bool Vectors, class React>
    MUSTER_INLINE void meet(const detail::LayerArea area, const Effect effect, const React react) {
      detail::for_each_lane<Vectors>(count, padded(), [&](std::size_t lane) MUSTER_INLINE {
        T own = data.load(lane);
        const bool is_target = slot[lane] == area.target_slot;
        const bool inside = distance_squared({x[lane], y[lane]}, area.centre) <= area.radius_squared;
        if (is_target || inside) react(own, effect, is_target);
        covered[lane] |= is_target || inside ? 1U : 0U;
        data.store(lane, own);
      });
    }
  };

  std::vector<Area> areas_;
  std::vector<Effect> effects_;
  std::vector<Outcome> outcomes_;  // by entity index
  detail::AreaSorter sorter_;
};

}  // namespace muster
