// Runs a piece of code as it was compiled for an instruction set that is chosen at run time.
#pragma once

#include <type_traits>

#include "muster/core/simd.hpp"

namespace muster::detail {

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
