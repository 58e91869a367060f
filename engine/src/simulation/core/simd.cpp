#include "muster/core/simd.hpp"

#include <hwy/targets.h>

namespace muster {

std::string_view name_of(Simd simd) {
  switch (simd) {
    case Simd::avx2: return "avx2";
    case Simd::avx512: return "avx512";
    case Simd::neon: return "neon";
    case Simd::wasm: return "wasm";
    case Simd::scalar: break;
  }
  return "scalar";
}

std::vector<Simd> supported_simd() {
  std::vector<Simd> supported{Simd::scalar};
#if HWY_ARCH_X86_64
  const auto targets = hwy::SupportedTargets();
  if ((targets & HWY_AVX2) != 0) supported.push_back(Simd::avx2);
  if ((targets & HWY_AVX3) != 0) supported.push_back(Simd::avx512);
#elif HWY_ARCH_ARM_A64
  supported.push_back(Simd::neon);
#elif HWY_ARCH_WASM
  supported.push_back(Simd::wasm);
#endif
  return supported;
}

Simd best_simd() { return supported_simd().back(); }

}  // namespace muster
