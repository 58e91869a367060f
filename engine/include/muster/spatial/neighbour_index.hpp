// Finds entities by where they are on the plane.
#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "muster/schedule/query.hpp"
#include "muster/spatial/detail/index_tables.hpp"

namespace muster {

/// What the index is told about one entity.
struct Placement {
  Vec2 at;
  float reach = 0;          ///< The radius that searches from here will have. It affects only speed.
  std::uint32_t layer = 0;  ///< Below 16. A search names the layers that it looks in, such as one team's.
};

/// A set of layers.
struct Layers {
  std::uint32_t bits = 0;

  static constexpr Layers all() { return {~0U}; }
  static constexpr Layers only(std::uint32_t layer) { return {layer < detail::max_layers ? 1U << layer : 0}; }
  static constexpr Layers all_but(std::uint32_t layer) { return {~only(layer).bits}; }
  friend constexpr Layers operator|(Layers a, Layers b) { return {a.bits | b.bits}; }
};

/// An entity that a search has found.
struct Neighbour {
  Entity entity;
  Vec2 at;
};

/// Searches are exact for any radius and any crowd: an entity counts when its squared distance is at most the
/// squared radius. Memory grows with the entities, never with the area. Keep one as derived data:
///
///     struct UnitGrid : NeighbourIndex {};
///     MUSTER_DERIVED(UnitGrid);
class NeighbourIndex {
 public:
  enum class Keep {
    all,
    /// Leaves out entities that none in another layer can reach, which saves most of the work while two
    /// crowds only touch. Searches must then start at an entity's placement, stay within its reach, and skip
    /// its layer.
    in_reach_of_other_layers,
  };

  NeighbourIndex() = default;
  NeighbourIndex(NeighbourIndex&&) = default;
  NeighbourIndex& operator=(NeighbourIndex&&) = default;

  /// Indexes the query's entities. `place` takes any of the query's components and returns a Placement; it
  /// may be called twice for an entity. It is quickest when most are in the cell where they were the last
  /// time.
  template <class... Parameter, class Place>
  void rebuild(Workers workers, Query<Parameter...> query, Place place, Keep keep = Keep::all) {
    using Taken = detail::ParametersOf<Place>;
    static_assert(!Taken::writes, "A placement only reads. Take components by value or as const T&.");
    query.storage().require_no_race(Taken::terms);
    const auto place_rows = [&]<class... Argument>(detail::Parameters<Argument...>, const detail::Rows& rows,
                                                   detail::PlacedRows& placed) {
      static_assert(!(std::is_same_v<std::remove_cvref_t<Argument>, Ordinal> || ...),
                    "A placement cannot take Ordinal. Tell entities apart by a component, or by Entity.");
      query.each_in(rows, workers.simd, [place, &placed](Ordinal row, Argument... arguments) {
        const Placement placement = place(arguments...);
        placed.x[row] = placement.at.x;
        placed.y[row] = placement.at.y;
        placed.reach[row] = placement.reach;
        placed.layer[row] = placement.layer;
      });
    };
    const auto erased = [&](const detail::Rows& rows, detail::PlacedRows& placed) {
      place_rows(Taken{}, rows, placed);
    };
    update(workers, {query.storage(), detail::filter_terms<Parameter...>(), erased}, keep);
  }

  /// The closest entity within the radius, the lowest index on a tie, or none.
  Entity nearest(Vec2 centre, float radius, Layers layers = Layers::all()) const {
    const std::uint32_t near = layers_near(centre, radius, layers);
    return near == 0 ? Entity{} : kernels_->nearest(cells_, centre, radius, near);
  }

  /// Calls `visit(Neighbour)` for each entity within the radius, by ascending index. It allocates only when
  /// there are more than 1,024 of them.
  template <class Visit>
  void within(Vec2 centre, float radius, Layers layers, Visit visit) const {
    const std::uint32_t near = layers_near(centre, radius, layers);
    if (near == 0) return;
    std::array<std::uint32_t, usual_neighbours + detail::vector_slack> few;
    std::vector<std::uint32_t> many;
    std::span<std::uint32_t> slots(few.data(), usual_neighbours);
    const std::size_t count = kernels_->within(cells_, centre, radius, near, slots);
    if (count > slots.size()) [[unlikely]] {
      many.resize(count + detail::vector_slack);
      slots = {many.data(), count};
      kernels_->within(cells_, centre, radius, near, slots);
    }
    for (const std::uint32_t slot : slots.first(count))
      visit(Neighbour{cells_.entity(slot), cells_.at(slot)});
  }

  template <class Visit>
  void within(Vec2 centre, float radius, Visit visit) const {
    within(centre, radius, Layers::all(), visit);
  }

 private:
  friend class AreaIndex;

  static constexpr std::size_t usual_neighbours = 1024;

  std::uint32_t layers_near(Vec2 centre, float radius, Layers layers) const {
    const float far = detail::rounded_up(radius);
    if (centre.y + far < box_.low.y || centre.y - far > box_.high.y || centre.x + far < box_.low.x ||
        centre.x - far > box_.high.x || box_.empty() || !(radius >= 0))
      return 0;
    return layers.bits & cells_.layers;
  }

  void update(Workers workers, const detail::PointSource& source, Keep keep);
  bool lay_out_grids(const detail::LayerExtents& extents, Keep keep, Box& occupied);

  const detail::SpatialKernels* kernels_ = nullptr;
  Box box_ = detail::no_box;  // a search that misses this has nothing to find
  detail::Cells cells_;
  detail::PointTable points_;
  detail::SlotTable slots_;

  // These affect only speed.
  std::uint32_t lasting_layers_ = 0;  // those of the last rebuild, if its grids may serve again
  bool long_reach_ = false;
  std::uint32_t failures_ = 0;  // of edits, in a row
  std::uint32_t pause_ = 0;     // rebuilds until they are tried again
};

}  // namespace muster
