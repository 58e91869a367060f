// Keeps floating-point results the same everywhere: refuses the compiler options that would change them, and
// resets the rounding mode and flush-to-zero, which belong to a thread and which any library may have
// changed.
#pragma once

#include <cfenv>
#include <optional>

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

namespace muster::detail {

/// While it exists, its thread rounds to nearest and keeps subnormal numbers. Then the thread's own mode is
/// back.
class StandardFloatMode {
 public:
  StandardFloatMode();
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  ~StandardFloatMode();

 private:
  std::optional<std::fenv_t> replaced_;
};

}  // namespace muster::detail
