// The type-erased half of Contacts: sorts discs into tiles, each with a halo of those that could touch it.
#pragma once

#include "muster/core/reflect.hpp"
#include "muster/schedule/parameters.hpp"
#include "muster/spatial/detail/grid.hpp"
#include "muster/spatial/detail/kernels.hpp"

namespace muster::detail {

// Keeps structs as a column for each number, so that a loop over them vectorises.

template <class T, std::size_t Count>
class alignas(cache_line) Lanes {
  static_assert(std::is_trivially_copyable_v<T> && listed_size<T>() == sizeof(T) && alignof(T) <= 4,
                "The data of Contacts or AreaEffects must be a struct of numbers of up to 32 bits, without "
                "padding, that lists every field in MUSTER_FIELDS.");

 public:
  MUSTER_INLINE T load(std::size_t lane) {
    T data;
    for_each_column(data, [lane](auto& part, auto* column) MUSTER_INLINE { part = column[lane]; });
    return data;
  }

  MUSTER_INLINE void store(std::size_t lane, T data) {
    for_each_column(data, [lane](auto& part, auto* column) MUSTER_INLINE { column[lane] = part; });
  }

 private:
  template <class Visit>
  MUSTER_INLINE void for_each_column(T& data, Visit visit) {
    std::byte* column = bytes_.data();
    for_each_leaf(data, [&]<class Part>(Part& part) MUSTER_INLINE {
      visit(part, reinterpret_cast<Part*>(column));
      column += sizeof(Part) * Count;
    });
  }

  std::array<std::byte, sizeof(T) * Count> bytes_;
};

/// Calls `in_lane` for each of `used` lanes or, with vectors, of `padded` ones. No call may touch another's.
template <bool Vectors, class InLane>
MUSTER_INLINE inline void for_each_lane(std::size_t used, std::size_t padded, const InLane& in_lane) {
  if constexpr (Vectors) {
    MUSTER_INDEPENDENT_LANES
    for (std::size_t lane = 0; lane < padded; ++lane) in_lane(lane);
  } else {
    for (std::size_t lane = 0; lane < used; ++lane) {
      in_lane(lane);
      MUSTER_KEEP_SCALAR();
    }
  }
}

/// The numbers count records. Those of one tile are in the order of their entities' indices.
struct Tile {
  const std::byte* records;
  std::size_t record_size;
  std::span<const std::uint32_t> own;
  std::span<const std::uint32_t> near;  // its own and its halo
  const SpatialKernels* kernels;

  /// Lists those of a batch of `near` that touch another disc in the group, and returns how many.
  std::size_t find_touching(const TileGroup& group, std::size_t start, std::uint32_t* touching) const {
    return kernels->touching(group, records, record_size,
                             near.subspan(start, std::min(tile_batch, near.size() - start)), touching);
  }
};

/// Every step keeps the order of entity indices, so no list is ever sorted. First, discs are dealt into
/// bands, each a row of tiles. Then a band, which fits in a core's cache, is split into its tiles and worked
/// on at once.
class Tiling {
 public:
  /// By entity index. Those that take no part keep their negative radius.
  struct Given {
    float* x;
    float* y;
    float* radius;
    std::byte* data;
  };

  /// For the caller to fill. A record will be a TiledPoint and then the data.
  Given begin(std::size_t indices, std::size_t data_size);

  /// Returns how many records there now are, with the copies in halos.
  std::size_t deal(Workers workers);

  /// In parallel.
  void for_each_tile(Workers workers, FunctionRef<void(const Tile&)> visit);

  /// The number of the entity's own record.
  std::uint32_t place_of(Entity entity) const {
    if (entity.index >= indices_ || radius_[entity.index] < 0)
      misuse({"the entity took no part in the contacts; use the same filter as their query"});
    return places_[entity.index];
  }

 private:
  /// A thread's working space for one band.
  struct alignas(cache_line) Bench {
    Scratch<std::uint32_t> counts;
    Scratch<std::uint32_t> next;
    Scratch<std::uint32_t> near;
    Scratch<std::uint32_t> own;
    std::size_t neighbours = 0;  // for each disc, how many others share its tile
  };

  Discs block(std::size_t number) const;
  void lay_out(const Extent& extent);
  void count_block(std::size_t number);
  template <class Size>
  void scatter_block(std::size_t number, Size data_size);
  void split_band(std::uint32_t band, Bench& bench, FunctionRef<void(const Tile&)> visit) const;

  const SpatialKernels* kernels_ = nullptr;
  std::size_t indices_ = 0;
  std::size_t data_size_ = 0;
  Scratch<float> x_;
  Scratch<float> y_;
  Scratch<float> radius_;
  Scratch<std::byte> data_;
  Scratch<std::uint32_t> keys_;
  Scratch<std::uint32_t> places_;
  Scratch<std::byte> banded_;

  // These affect only speed.
  TileLayout layout_;
  float crowding_ = 0;  // the mean of `neighbours` last time, or 0

  std::size_t discs_ = 0;
  std::size_t block_size_ = 0;
  std::vector<Extent> extents_;     // of each block
  Scratch<std::uint32_t> in_band_;  // by block and band: first how many records, then where the next goes
  std::vector<std::uint32_t> band_starts_;
  std::vector<Bench> benches_;
};

}  // namespace muster::detail
