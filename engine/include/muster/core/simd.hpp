// The instruction sets that loops are compiled for, one of which is chosen at run time.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "muster/core/detail/float_rules.hpp"

namespace muster {

/// An instruction set. The choice changes speed, and never a result.
enum class Simd { scalar, avx2, avx512, neon };

/// As `--simd` spells it.
std::string_view name_of(Simd simd);

/// What this processor can run, from `scalar` up to the widest.
std::vector<Simd> supported_simd();

/// The widest that this processor can run.
Simd best_simd();

}  // namespace muster

// A function marked with one of these is compiled for that instruction set, together with everything that it
// calls. Nothing compiled so is shared with other functions, so the program still runs on any processor.
// AVX-512 has fused multiply-add, so a compiler that would use it unasked gets AVX2 in its place.
#if defined(__x86_64__)
#define MUSTER_DETAIL_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten))
#if !MUSTER_DETAIL_COMPILER_FUSES
#define MUSTER_DETAIL_TARGET_AVX512 \
  __attribute__((target("avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2"), flatten))
#endif
#endif

namespace muster::detail {

// `Work::run(argument, vectors)`, compiled for each instruction set. `vectors` is a std::bool_constant that
// says whether its loops may use them.
template <class Work, class Argument>
[[gnu::flatten, gnu::noinline]] void run_scalar(const Argument& argument) {
  Work::run(argument, std::false_type{});
}

#if defined(__x86_64__)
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
#elif defined(__aarch64__)
template <class Work, class Argument>
[[gnu::flatten, gnu::noinline]] void run_neon(const Argument& argument) {
  Work::run(argument, std::true_type{});
}
#endif

/// The one of those functions that suits `simd`. `Work::run` must be always_inline.
template <class Work, class Argument>
auto compiled_for([[maybe_unused]] Simd simd) -> void (*)(const Argument&) {
#if defined(MUSTER_DETAIL_TARGET_AVX512)
  if (simd == Simd::avx512) return run_avx512<Work, Argument>;
#endif
#if defined(__x86_64__)
  if (simd != Simd::scalar) return run_avx2<Work, Argument>;
#elif defined(__aarch64__)
  if (simd == Simd::neon) return run_neon<Work, Argument>;
#endif
  return run_scalar<Work, Argument>;
}

struct CallFunction {
  template <class Function, class Vectors>
  [[gnu::always_inline]] static void run(const Function& function, Vectors vectors) {
    function(vectors);
  }
};

/// Calls `function(vectors)` as it was compiled for `simd`. It must be always_inline.
template <class Function>
void with_simd(Simd simd, const Function& function) {
  compiled_for<CallFunction, Function>(simd)(function);
}

}  // namespace muster::detail
