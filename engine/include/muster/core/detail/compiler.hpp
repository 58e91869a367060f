// All that is particular to a compiler. The rest of the engine is standard C++20. Defining MUSTER_PLAIN_CPP
// gives GCC and Clang the versions that other compilers get, so that those can be tested.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>

// ---- Options that would change results

// GCC 12.1 and 12.2 fuse the multiplications of a complex product wherever the instruction set allows it, in
// spite of -ffp-contract=off, and no option stops that. So they are never given a set that does.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ == 12 && __GNUC_MINOR__ < 3
#define MUSTER_DETAIL_COMPILER_FUSES 1
#else
#define MUSTER_DETAIL_COMPILER_FUSES 0
#endif

#if defined(__FAST_MATH__)
#error \
    "-ffast-math and -Ofast make results differ between machines. Compile code that uses Muster without them."
#elif defined(_M_FP_FAST) || defined(_M_FP_CONTRACT)
#error "/fp:fast and /fp:contract make results differ between machines. Compile with /fp:precise."
#elif __FINITE_MATH_ONLY__
#error "-ffinite-math-only makes results differ between machines. Compile code that uses Muster without it."
#elif defined(__GCC_IEC_559) && __GCC_IEC_559 == 0
#error \
    "-funsafe-math-optimizations and its parts, such as -freciprocal-math and -fno-signed-zeros, make results differ between machines. Compile code that uses Muster without them."
#elif __FLT_EVAL_METHOD__ > 0 && __FLT_EVAL_METHOD__ != 16
#error "The x87's wider floats make results differ between machines. Compile with -mfpmath=sse."
#elif MUSTER_DETAIL_COMPILER_FUSES && (defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__))
#error \
    "This GCC fuses multiplications, which makes results differ between machines. Add -mno-fma -mno-fma4 -mno-avx512f, as Muster's CMake targets do."
#elif !defined(__clang__) && (defined(__ARM_FEATURE_COMPLEX) || defined(__ARM_FEATURE_SVE))
#error \
    "GCC fuses multiplications for this processor, which makes results differ between machines. Compile with -march=armv8.2-a or lower, without SVE."
#elif defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
// Clang has no macro for these options, but refuses this pragma under them, and shows its line.
#pragma float_control(except, on, push)  // Muster: -funsafe-math-optimizations makes results differ.
#pragma float_control(pop)
#endif

#if defined(__x86_64__) || defined(_M_X64)
#define MUSTER_DETAIL_X86_64 1
#else
#define MUSTER_DETAIL_X86_64 0
#endif

// Whether the processor that is compiled for always has vectors, which are then its only ones.
#if defined(__aarch64__) || defined(_M_ARM64) || defined(__wasm_simd128__)
#define MUSTER_DETAIL_HAS_VECTORS 1
#else
#define MUSTER_DETAIL_HAS_VECTORS 0
#endif

// ---- Hints, none of which changes a result

#if (defined(__GNUC__) || defined(__clang__)) && !defined(MUSTER_PLAIN_CPP)
#define MUSTER_DETAIL_GNU 1
#define MUSTER_INLINE __attribute__((always_inline))
#define MUSTER_NOINLINE __attribute__((noinline))
#define MUSTER_FLATTEN __attribute__((flatten))
#define MUSTER_COLD __attribute__((cold))
#define MUSTER_RESTRICT __restrict
#define MUSTER_PREFETCH(...) __builtin_prefetch(__VA_ARGS__)
#define MUSTER_UNREACHABLE() __builtin_unreachable()
#define MUSTER_KEEP_SCALAR() asm volatile("")
#define MUSTER_UNROLL_8 _Pragma("GCC unroll 8")
#if defined(__clang__)
#define MUSTER_INDEPENDENT_ROWS _Pragma("clang loop vectorize(assume_safety)")
#define MUSTER_INDEPENDENT_LANES _Pragma("clang loop vectorize(assume_safety) unroll(disable)")
#else
#define MUSTER_INDEPENDENT_ROWS _Pragma("GCC ivdep")
#define MUSTER_INDEPENDENT_LANES _Pragma("omp simd")
#endif
#else
#define MUSTER_DETAIL_GNU 0
#define MUSTER_INLINE
#define MUSTER_NOINLINE
#define MUSTER_FLATTEN
#define MUSTER_COLD
#define MUSTER_RESTRICT
#define MUSTER_PREFETCH(address, ...) static_cast<void>(address)
#define MUSTER_UNREACHABLE() static_cast<void>(0)
#define MUSTER_KEEP_SCALAR() static_cast<void>(0)
#define MUSTER_UNROLL_8
#define MUSTER_INDEPENDENT_ROWS
#define MUSTER_INDEPENDENT_LANES
#endif

// For a symbol that the dynamic linker is to merge.
#if defined(__ELF__)
#define MUSTER_SHARED_SYMBOL __attribute__((visibility("default")))
#else
#define MUSTER_SHARED_SYMBOL
#endif

// A function marked with one of these is compiled for that instruction set, together with everything that it
// calls. Nothing compiled so is shared with other functions, so the program still runs on any processor.
// AVX-512 has fused multiply-add, so a compiler that would use it unasked gets AVX2 in its place.
#if MUSTER_DETAIL_X86_64 && MUSTER_DETAIL_GNU
#define MUSTER_DETAIL_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten))
#if !MUSTER_DETAIL_COMPILER_FUSES
#define MUSTER_DETAIL_TARGET_AVX512 \
  __attribute__((target("avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2"), flatten))
#endif
#elif MUSTER_DETAIL_X86_64
#define MUSTER_DETAIL_TARGET_AVX2
#endif

// On x86-64, Clang passes a pair of floats as a vector, and then cannot vectorise the loop around the call,
// even once it is inlined. This convention passes them one by one.
#if defined(__clang__) && defined(__x86_64__)
#define MUSTER_DETAIL_BY_FIELD __attribute__((regcall))
#else
#define MUSTER_DETAIL_BY_FIELD
#endif

namespace muster::detail {

/// With its namespaces, as this compiler spells it.
template <class T>
constexpr std::string_view qualified_name() {
#if defined(__GNUC__) || defined(__clang__)
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::string_view name = signature.substr(signature.find("T = ") + 4);
  return name.substr(0, name.find_first_of(";]"));
#else
  const std::string_view signature = __FUNCSIG__;
  const std::string_view name = signature.substr(signature.find(' ', signature.find("qualified_name<")) + 1);
  return name.substr(0, name.rfind('>'));
#endif
}

#if defined(__aarch64__)
inline std::uint64_t float_control_register() {
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  return control;
}
#endif

// ---- Packed<T>: 16 bytes of numbers, with the operators of one. A comparison gives all bits or none in each
// lane.

#if MUSTER_DETAIL_GNU
template <class T>
struct PackedOf {
  typedef T Type __attribute__((vector_size(16)));  // NOLINT(modernize-use-using): GCC drops it from an alias
};
template <class T>
using Packed = typename PackedOf<T>::Type;

/// The lanes of `a` and then `b`, by their numbers.
template <int... Numbers, class Vector>
MUSTER_INLINE inline Vector shuffled(Vector a, Vector b) {
  return __builtin_shufflevector(a, b, Numbers...);
}

template <class To, class Vector>
MUSTER_INLINE inline To converted(Vector from) {
  return __builtin_convertvector(from, To);
}

template <class Mask, class Vector>
MUSTER_INLINE inline Vector chosen(Mask mask, Vector if_set, Vector if_clear) {
  return mask ? if_set : if_clear;
}
#else
template <class T>
struct Packed {
  static constexpr std::size_t count = 16 / sizeof(T);
  std::array<T, count> values;

  T& operator[](std::size_t lane) { return values[lane]; }
  T operator[](std::size_t lane) const { return values[lane]; }

  template <class Work>
  static Packed made_by(Work work) {
    Packed made;
    for (std::size_t lane = 0; lane < count; ++lane) made[lane] = static_cast<T>(work(lane));
    return made;
  }

  template <class Operand>
  static T lane_of(const Operand& operand, std::size_t lane) {
    if constexpr (std::is_arithmetic_v<Operand>) {
      return static_cast<T>(operand);
    } else {
      return static_cast<T>(operand[lane]);
    }
  }

  Packed& operator+=(Packed other) { return *this = *this + other; }
};

#define MUSTER_DETAIL_LANE_OPERATOR(sign, Result, factor)                                             \
  template <class T, class Right>                                                                     \
  auto operator sign(Packed<T> left, Right right) {                                                   \
    return Packed<Result>::made_by(                                                                   \
        [&](std::size_t at) { return (left[at] sign left.lane_of(right, at)) * (factor); });          \
  }                                                                                                   \
  template <class T>                                                                                  \
  auto operator sign(std::type_identity_t<T> left, Packed<T> right) {                                 \
    return Packed<Result>::made_by([&](std::size_t at) { return (left sign right[at]) * (factor); }); \
  }
MUSTER_DETAIL_LANE_OPERATOR(+, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(-, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(*, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(/, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(&, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(|, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(<<, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(>>, T, 1)
MUSTER_DETAIL_LANE_OPERATOR(>, std::make_signed_t<T>, -1)
MUSTER_DETAIL_LANE_OPERATOR(<=, std::make_signed_t<T>, -1)
MUSTER_DETAIL_LANE_OPERATOR(!=, std::make_signed_t<T>, -1)

template <int... Numbers, class Vector>
Vector shuffled(Vector a, Vector b) {
  return {{(Numbers < int{Vector::count} ? a : b)[Numbers % Vector::count]...}};
}

template <class To, class Vector>
To converted(Vector from) {
  return To::made_by([&](std::size_t lane) { return from[lane]; });
}

template <class Mask, class Vector>
Vector chosen(Mask mask, Vector if_set, Vector if_clear) {
  return Vector::made_by([&](std::size_t lane) { return mask[lane] != 0 ? if_set[lane] : if_clear[lane]; });
}
#endif

}  // namespace muster::detail
