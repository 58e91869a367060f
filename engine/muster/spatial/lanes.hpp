// Keeps structs as a column for each number, so that a loop over them vectorises.
#pragma once

#include "muster/core/reflect.hpp"

namespace muster::detail {

template <class T, std::size_t Count>
class alignas(cache_line) Lanes {
  static_assert(std::is_trivially_copyable_v<T> && listed_size<T>() == sizeof(T) && alignof(T) <= 4,
                "The data of Contacts or AreaEffects must be a struct of numbers of up to 32 bits, without "
                "padding, that lists every field in MUSTER_FIELDS.");

 public:
  [[gnu::always_inline]] T load(std::size_t lane) {
    T data;
    for_each_column(
        data, [lane](auto& part, auto* column) __attribute__((always_inline)) { part = column[lane]; });
    return data;
  }

  [[gnu::always_inline]] void store(std::size_t lane, T data) {
    for_each_column(
        data, [lane](auto& part, auto* column) __attribute__((always_inline)) { column[lane] = part; });
  }

 private:
  template <class Visit>
  [[gnu::always_inline]] void for_each_column(T& data, Visit visit) {
    std::byte* column = bytes_.data();
    for_each_leaf(
        data, [&]<class Part>(Part & part) __attribute__((always_inline)) {
          visit(part, reinterpret_cast<Part*>(column));
          column += sizeof(Part) * Count;
        });
  }

  std::array<std::byte, sizeof(T) * Count> bytes_;
};

/// Calls `in_lane` for each of `used` lanes or, with vectors, of `padded` ones. No call may touch another's.
template <bool Vectors, class InLane>
[[gnu::always_inline]] inline void for_each_lane(std::size_t used, std::size_t padded,
                                                 const InLane& in_lane) {
  if constexpr (Vectors) {
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety) unroll(disable)
#else
#pragma omp simd
#endif
    for (std::size_t lane = 0; lane < padded; ++lane) in_lane(lane);
  } else {
    for (std::size_t lane = 0; lane < used; ++lane) {
      in_lane(lane);
      asm volatile("");
    }
  }
}

}  // namespace muster::detail
