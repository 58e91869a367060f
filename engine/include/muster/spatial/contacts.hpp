// Lets every entity react to all those that touch it: collisions, pushing, flocking.
#pragma once

#include "muster/schedule/query.hpp"
#include "muster/spatial/detail/tiling.hpp"

namespace muster {

/// What takes part for one entity. T is a struct of numbers that is declared with MUSTER_FIELDS, or a
/// component.
template <class T>
struct Disc {
  Vec2 at;
  float radius = 0;
  T data;
};

/// The other side of a contact, with its data as it was before any.
template <class T>
struct Contact : Disc<T> {
  bool has_lower_index = false;  ///< Settles which way two discs on one spot should part.
};

/// The same result as a loop over all pairs, but a tile of the plane at a time, and with SIMD across its
/// entities. Keep one as derived data:
///
///     struct Bounces : Contacts<Heading> {};
///     MUSTER_DERIVED(Bounces);
template <class T>
class Contacts {
 public:
  /// `describe` takes any of the query's components and returns a Disc. Then `react(T& own, const Disc<T>&
  /// self, const Contact<T>& other)` is called for each entity with every other that touches it, by ascending
  /// index of the other. Two touch when their squared distance is at most the square of the sum of their
  /// radii. `react` must not throw, and must change nothing but `own`, which starts as the disc's data and is
  /// also `self.data`. An entity reacts only to its first `most_contacts`: without a limit, the time for a
  /// pile grows by the square.
  template <class... Parameter, class Describe, class React>
  void resolve(Workers workers, Query<Parameter...> query, Describe describe, const React& react,
               std::uint32_t most_contacts = UINT32_MAX) {
    const detail::Tiling::Given given = tiling_.begin(query.index_limit(), sizeof(T));
    [&]<class... Taken>(detail::Parameters<Taken...>) {
      query.each(workers, [describe, given](Entity entity, Taken... taken) {
        const Disc<T> disc = describe(taken...);
        given.x[entity.index] = disc.at.x;
        given.y[entity.index] = disc.at.y;
        given.radius[entity.index] = max(disc.radius, 0);
        reinterpret_cast<T*>(given.data)[entity.index] = disc.data;
      });
    }(detail::ParametersOf<Describe>{});

    outcomes_.reserve(tiling_.deal(workers) * sizeof(T));
    tiling_.for_each_tile(workers, [&](const detail::Tile& tile) {
      detail::with_simd(workers.simd, [&](auto vectors) MUSTER_INLINE {
        run_tile<vectors>(tile, outcomes(), react, most_contacts);
      });
    });
  }

  /// What became of its data in the last `resolve`. Throws Misuse if it took no part.
  T outcome(Entity entity) const { return outcomes()[tiling_.place_of(entity)]; }

 private:
  struct Record {
    detail::TiledPoint point;
    T data;
  };

  static constexpr std::size_t lanes = detail::tile_lanes;
  using Columns = detail::Lanes<T, lanes>;

  template <bool Vectors, class React>
  MUSTER_INLINE static void meet(detail::TileGroup& group, std::size_t count, Columns& columns,
                                 const Record other, std::uint32_t place, const React& react) {
    const auto in_lane = [&](std::size_t lane) MUSTER_INLINE {
      Disc<T> self{{group.x[lane], group.y[lane]}, group.radius[lane], columns.load(lane)};
      const float reach = self.radius + other.point.radius;
      const Contact<T> contact{{other.point.at, other.point.radius, other.data}, place < group.place[lane]};
      const std::uint32_t left = group.contacts_left[lane];
      const bool meets =
          distance_squared(self.at, contact.at) <= reach * reach && group.place[lane] != place && left != 0;
      if (meets) react(self.data, std::as_const(self), contact);
      group.contacts_left[lane] = left - (meets ? 1 : 0);
      columns.store(lane, self.data);
    };
    detail::for_each_lane<Vectors>(count, lanes, in_lane);
  }

  template <bool Vectors, class React>
  MUSTER_INLINE static void run_tile(const detail::Tile& tile, T* outcomes, const React& shared_react,
                                     std::uint32_t most_contacts) {
    const React react = shared_react;  // a copy that the stores cannot alias
    const auto* records = reinterpret_cast<const Record*>(tile.records);
    detail::TileGroup group;
    Columns columns;
    std::array<std::uint32_t, detail::tile_batch + 1> touching;
    for (std::size_t first = 0; first < tile.own.size(); first += lanes) {
      const std::size_t count = std::min(lanes, tile.own.size() - first);
      // Spare lanes repeat the last entity, which costs no branch and adds no contact.
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const Record& record = records[group.place[lane] = tile.own[first + std::min(lane, count - 1)]];
        group.x[lane] = record.point.at.x;
        group.y[lane] = record.point.at.y;
        group.radius[lane] = record.point.radius;
        group.contacts_left[lane] = most_contacts;
        columns.store(lane, record.data);
      }
      for (std::size_t start = 0; start < tile.near.size(); start += detail::tile_batch) {
        if (start >= most_contacts && group.retire_finished()) break;
        const std::size_t found = tile.find_touching(group, start, touching.data());
        for (std::size_t other = 0; other < found; ++other)
          meet<Vectors>(group, count, columns, records[touching[other]], touching[other], react);
      }
      for (std::size_t lane = 0; lane < count; ++lane) outcomes[tile.own[first + lane]] = columns.load(lane);
    }
  }

  T* outcomes() const { return reinterpret_cast<T*>(outcomes_.data()); }

  detail::Tiling tiling_;
  detail::Scratch<std::byte> outcomes_;
};

}  // namespace muster
