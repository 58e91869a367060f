// The instruction sets that loops are compiled for, one of which is chosen at run time.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "muster/core/detail/float_rules.hpp"

namespace muster {

enum class Simd { scalar, avx2, avx512, neon };

std::string_view name_of(Simd simd);

/// What this processor can run, from `scalar` up to the widest.
std::vector<Simd> supported_simd();

Simd best_simd();

}  // namespace muster

// A function marked with one of these is compiled for that instruction set, together with everything that it
// calls. Nothing compiled so is shared with other functions, so the program still runs on any processor.
// AVX-512 has fused multiply-add, so a compiler that would use it unasked gets AVX2 in its place.
#if defined(__x86_64__)
#define MUSTER_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten))
#if !MUSTER_DETAIL_COMPILER_FUSES
#define MUSTER_TARGET_AVX512 __attribute__((target("avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2"), flatten))
#endif
#endif

namespace muster::detail {

// Runs a piece of code as it was compiled for an instruction set that is chosen at run time.

template <class Work>
[[gnu::flatten, gnu::noinline]] void work_scalar(const Work& work) {
  work(std::false_type{});
}

#if defined(__x86_64__)
template <class Work>
MUSTER_TARGET_AVX2 void work_avx2(const Work& work) {
  work(std::true_type{});
}

#if defined(MUSTER_TARGET_AVX512)
template <class Work>
MUSTER_TARGET_AVX512 void work_avx512(const Work& work) {
  work(std::true_type{});
}
#endif
#elif defined(__aarch64__)
template <class Work>
[[gnu::flatten, gnu::noinline]] void work_neon(const Work& work) {
  work(std::true_type{});
}
#endif

/// `work` is told, as a std::bool_constant, whether its loops may use vectors. It must be always_inline.
template <class Work>
void with_simd([[maybe_unused]] Simd simd, const Work& work) {
#if defined(MUSTER_TARGET_AVX512)
  if (simd == Simd::avx512) return work_avx512(work);
#endif
#if defined(__x86_64__)
  if (simd != Simd::scalar) return work_avx2(work);
#elif defined(__aarch64__)
  if (simd == Simd::neon) return work_neon(work);
#endif
  work_scalar(work);
}

}  // namespace muster::detail
