// The instruction sets that loops are compiled for, one of which is chosen at run time.
#pragma once

#include <string_view>
#include <vector>

#include "muster/core/float_options.hpp"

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
