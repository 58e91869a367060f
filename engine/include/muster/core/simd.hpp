// The instruction sets that loops are compiled for, one of which is chosen at run time.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "muster/core/detail/float_rules.hpp"

namespace muster {

/// An instruction set. The choice changes speed, and never a result.
enum class Simd { scalar, avx2, avx512, neon, wasm };

/// As `--simd` spells it.
std::string_view name_of(Simd simd);

/// What this processor can run, from `scalar` up to the widest.
std::vector<Simd> supported_simd();

/// The widest that this processor can run.
Simd best_simd();

}  // namespace muster

namespace muster::detail {

// `Work::run(argument, vectors)`, compiled for each instruction set. `vectors` is a std::bool_constant that
// says whether its loops may use them.
template <class Work, class Argument>
MUSTER_FLATTEN MUSTER_NOINLINE void run_scalar(const Argument& argument) {
  Work::run(argument, std::false_type{});
}

#if defined(MUSTER_DETAIL_TARGET_AVX2)
template <class Work, class Argument>
MUSTER_DETAIL_TARGET_AVX2 void run_avx2(const Argument& argument) {
  Work::run(argument, std::true_type{});
}

#if defined(MUSTER_DETAIL_TARGET_AVX512)
template <class Work, class Argument>
MUSTER_DETAIL_TARGET_AVX512 void run_avx512(const Argument& argument) {
  Work::run(argument, std::true_type{});
}
#endif
#elif MUSTER_DETAIL_HAS_VECTORS
template <class Work, class Argument>
MUSTER_FLATTEN MUSTER_NOINLINE void run_vectors(const Argument& argument) {
  Work::run(argument, std::true_type{});
}
#endif

/// The one of those functions that suits `simd`. `Work::run` must be MUSTER_INLINE.
template <class Work, class Argument>
auto compiled_for([[maybe_unused]] Simd simd) -> void (*)(const Argument&) {
#if defined(MUSTER_DETAIL_TARGET_AVX512)
  if (simd == Simd::avx512) return run_avx512<Work, Argument>;
#endif
#if defined(MUSTER_DETAIL_TARGET_AVX2)
  if (simd != Simd::scalar) return run_avx2<Work, Argument>;
#elif MUSTER_DETAIL_HAS_VECTORS
  if (simd != Simd::scalar) return run_vectors<Work, Argument>;
#endif
  return run_scalar<Work, Argument>;
}

struct CallFunction {
  template <class Function, class Vectors>
  MUSTER_INLINE static void run(const Function& function, Vectors vectors) {
    function(vectors);
  }
};

/// Calls `function(vectors)` as it was compiled for `simd`. It must be MUSTER_INLINE.
template <class Function>
void with_simd(Simd simd, const Function& function) {
  compiled_for<CallFunction, Function>(simd)(function);
}

}  // namespace muster::detail
