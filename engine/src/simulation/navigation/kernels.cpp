// Highway compiles this file once for each instruction set, into a namespace of its own. It has what the
// loops in kernels/ share, and their table.
#include "simulation/navigation/kernels.hpp"

#include <bit>

// clang-format off
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/navigation/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace muster::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, nav_lanes> floats;
constexpr hn::CappedTag<std::int32_t, nav_lanes> ints;
constexpr std::uint32_t lanes = hn::MaxLanes(floats);
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Mask = hn::Mask<decltype(floats)>;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Ints whole(std::int64_t value) { return hn::Set(ints, static_cast<std::int32_t>(value)); }
HWY_INLINE Floats to_floats(Ints value) { return hn::ConvertTo(floats, value); }
HWY_INLINE Ints truncated(Floats value) { return hn::ConvertTo(ints, value); }
HWY_INLINE Floats within(Floats value, Floats low, Floats high) { return hn::Min(hn::Max(value, low), high); }
HWY_INLINE Floats length_of(Floats x, Floats y) { return hn::Sqrt(x * x + y * y); }

/// Instruction sets differ in which zero is the lesser, so this is applied to all that goes into the state.
HWY_INLINE Floats without_minus_zero(Floats value) { return value + all(0); }

HWY_INLINE Mask same(Ints a, Ints b) { return hn::RebindMask(floats, a == b); }
HWY_INLINE Mask less(Ints a, Ints b) { return hn::RebindMask(floats, a < b); }
HWY_INLINE Mask lacks(Ints value, std::uint32_t bits) { return same(value & whole(bits), hn::Zero(ints)); }
HWY_INLINE Mask has(Ints value, std::uint32_t bit) { return same(value & whole(bit), whole(bit)); }
HWY_INLINE Mask both(Mask a, Mask b) { return hn::And(a, b); }
HWY_INLINE Mask either(Mask a, Mask b) { return hn::Or(a, b); }
HWY_INLINE Mask unless(Mask a, Mask b) { return hn::AndNot(b, a); }
HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE Ints pick(Mask mask, Ints yes, Ints no) {
  return hn::IfThenElse(hn::RebindMask(ints, mask), yes, no);
}
HWY_INLINE Floats only(Mask mask, Floats value) { return hn::IfThenElseZero(mask, value); }
HWY_INLINE Ints only(Mask mask, Ints value) { return hn::IfThenElseZero(hn::RebindMask(ints, mask), value); }

HWY_INLINE Floats read(const float* from) { return hn::LoadU(floats, from); }
HWY_INLINE Ints read(const std::uint32_t* from) {
  return hn::LoadU(ints, reinterpret_cast<const std::int32_t*>(from));
}
template <class Narrow>
HWY_INLINE Ints read(const Narrow* from) {
  return hn::PromoteTo(ints, hn::LoadU(hn::Rebind<Narrow, decltype(ints)>(), from));
}

HWY_INLINE void write(float* to, Floats value) { hn::StoreU(value, floats, to); }
HWY_INLINE void write(std::uint32_t* to, Ints value) {
  hn::StoreU(value, ints, reinterpret_cast<std::int32_t*>(to));
}
template <class Narrow>
HWY_INLINE void write(Narrow* to, Ints value) {
  constexpr hn::Rebind<Narrow, decltype(ints)> narrow;
  hn::StoreU(hn::DemoteTo(narrow, value), narrow, to);
}

/// Four bytes from each of these offsets, in bytes.
HWY_INLINE Ints gather(const void* from, Ints offsets) {
  return hn::GatherOffset(ints, static_cast<const std::int32_t*>(from), offsets);
}

/// Unlike a gather's, these loads can all wait for memory at once.
template <class Entry>
HWY_INLINE Ints look_up(const Entry* table, Ints indices) {
  std::array<std::int32_t, lanes> values;
  hn::StoreU(indices, ints, values.data());
  for (std::int32_t& value : values) value = table[value];
  return hn::LoadU(ints, values.data());
}

/// Four floats from each lane's own address, as a vector of the first ones, one of the second, and so on. It
/// is much quicker than four gathers.
template <class AddressOf>
HWY_INLINE void gather_four(const AddressOf& address_of, Floats& first, Floats& second, Floats& third,
                            Floats& fourth) {
#if HWY_TARGET == HWY_SCALAR
  std::array<float, 4> values;
  hwy::CopyBytes<sizeof values>(address_of(0), values.data());
  hn::LoadInterleaved4(floats, values.data(), first, second, third, fourth);
#else
  const auto pair = [&](std::size_t lane) HWY_ATTR {
    constexpr hn::Full128<float> four;
    const auto low = hn::LoadU(four, reinterpret_cast<const float*>(address_of(lane)));
#if HWY_TARGET == HWY_AVX2
    return hn::Combine(floats, hn::LoadU(four, reinterpret_cast<const float*>(address_of(lane + 4))), low);
#else
    return low;
#endif
  };
  const Floats a = pair(0);
  const Floats b = pair(1);
  const Floats c = pair(2);
  const Floats d = pair(3);
  const Floats low_ac = hn::InterleaveLower(floats, a, c);
  const Floats low_bd = hn::InterleaveLower(floats, b, d);
  const Floats high_ac = hn::InterleaveUpper(floats, a, c);
  const Floats high_bd = hn::InterleaveUpper(floats, b, d);
  first = hn::InterleaveLower(floats, low_ac, low_bd);
  second = hn::InterleaveUpper(floats, low_ac, low_bd);
  third = hn::InterleaveLower(floats, high_ac, high_bd);
  fourth = hn::InterleaveUpper(floats, high_ac, high_bd);
#endif
}

#include "simulation/navigation/kernels/choosing.hpp"
#include "simulation/navigation/kernels/moving.hpp"
#include "simulation/navigation/kernels/separating.hpp"
#include "simulation/navigation/kernels/wave.hpp"

constexpr NavKernels kernels{cost_cells, survey, read_ground, choose_ways, separate, move, slide};

}  // namespace
}  // namespace muster::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
const muster::detail::NavKernels& muster::detail::nav_kernels(Simd simd) {
  const NavKernels* chosen = nullptr;
  if (simd == Simd::avx2 || simd == Simd::avx512) chosen = HWY_CHOOSE_AVX2(kernels);
  if (simd == Simd::neon) chosen = HWY_CHOOSE_NEON(kernels);
  if (simd == Simd::wasm) chosen = HWY_CHOOSE_WASM(kernels);
  return chosen != nullptr ? *chosen : *HWY_CHOOSE_FALLBACK(kernels);
}
#endif
