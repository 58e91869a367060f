// Highway compiles this file once for each instruction set, into a namespace of its own. It has what the
// loops in kernels/ share, and their table.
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

#include "simulation/spatial/kernels/contacts.hpp"
#include "simulation/spatial/kernels/indexing.hpp"
#include "simulation/spatial/kernels/searching.hpp"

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
  if (simd == Simd::wasm) chosen = HWY_CHOOSE_WASM(kernels);
  return chosen != nullptr ? *chosen : *HWY_CHOOSE_FALLBACK(kernels);
}
#endif
