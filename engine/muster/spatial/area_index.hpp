// Searches over areas that may hold a whole crowd, without looking at each entity in them.
#pragma once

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

}  // namespace muster
