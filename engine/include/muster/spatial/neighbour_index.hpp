// Finds entities by where they are on the plane.
#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "muster/schedule/query.hpp"
#include "muster/spatial/detail/grid.hpp"
#include "muster/spatial/detail/kernels.hpp"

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

  /// Indexes the query's entities. `place` takes any of the query's components and returns a Placement.
  template <class... Parameter, class Place>
  void rebuild(Workers workers, Query<Parameter...> query, Place place, Keep keep = Keep::all) {
    make_room(query.count());
    [&]<class... Taken>(detail::Parameters<Taken...>) {
      query.each(workers,
                 [place, x = given_.x.data(), y = given_.y.data(), reach = reach_.data(),
                  layer = layer_.data(), index = given_.index.data(),
                  generation = given_.generation.data()](Ordinal point, Entity entity, Taken... taken) {
                   const Placement placement = place(taken...);
                   x[point] = placement.at.x;
                   y[point] = placement.at.y;
                   reach[point] = placement.reach;
                   layer[point] = placement.layer;
                   index[point] = entity.index;
                   generation[point] = entity.generation;
                 });
    }(detail::ParametersOf<Place>{});
    sort(workers, keep);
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

  struct Columns {
    detail::Scratch<float> x;
    detail::Scratch<float> y;
    detail::Scratch<std::uint32_t> index;
    detail::Scratch<std::uint32_t> generation;
  };

  using Record = detail::CellRecord;

  std::uint32_t layers_near(Vec2 centre, float radius, Layers layers) const {
    const Box area = Box{centre, centre}.grown(detail::rounded_up(radius));
    if (!(radius >= 0) || overlap(area, box_).empty()) return 0;
    return layers.bits & cells_.layers;
  }

  void make_room(std::size_t points);
  void sort(Workers workers, Keep keep);
  detail::Points block(std::size_t number) const;
  std::uint32_t lay_out_grids(Keep keep);
  void count_block(std::size_t number);
  void scatter_block(std::size_t number);
  bool sort_band(std::size_t band);
  void fill_slot(std::uint32_t slot, const Record& record) const;
  void arrange_pile(std::uint32_t first, std::uint32_t end) const;

  // What searches use.
  const detail::SpatialKernels* kernels_ = nullptr;
  Box box_ = detail::no_box;
  detail::Cells cells_;
  detail::Scratch<std::uint32_t> starts_;
  Columns sorted_;
  detail::Scratch<detail::BoxNode> tree_;

  // The points as given, and the sort's working space.
  std::size_t points_ = 0;
  Columns given_;
  detail::Scratch<float> reach_;
  detail::Scratch<std::uint32_t> layer_;
  detail::Scratch<std::uint32_t> cell_;
  detail::Scratch<Record> banded_;
  std::size_t block_size_ = 0;
  std::uint32_t band_shift_ = 0;
  std::uint32_t cell_count_ = 0;
  bool long_reach_ = false;

  static constexpr std::size_t max_bands = 256;
  struct Block {
    detail::LayerExtents extents;
    bool any_kept;
    std::array<std::uint32_t, max_bands> in_band;  // first how many points, then where the next one goes
  };
  std::vector<Block> blocks_;
  std::array<std::uint32_t, max_bands + 1> band_starts_{};
};

}  // namespace muster
