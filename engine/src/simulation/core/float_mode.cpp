#include <cstdint>

#include "muster/core/detail/float_rules.hpp"

#if MUSTER_DETAIL_X86_64
#include <xmmintrin.h>
#endif

namespace muster::detail {
namespace {

// Every task asks, and this takes far less time than setting the mode does.
bool float_mode_is_standard() {
#if MUSTER_DETAIL_X86_64
  constexpr unsigned raised_flags = 0x3F;
  constexpr unsigned at_start = 0x1F80;
  return (_mm_getcsr() & ~raised_flags) == at_start && std::fegetround() == FE_TONEAREST;
#elif defined(__wasm__)
  return true;  // It has no other.
#elif defined(__aarch64__)
  return float_control_register() == 0;
#else
  return false;
#endif
}

}  // namespace

StandardFloatMode::StandardFloatMode() {
  if (float_mode_is_standard()) return;
  std::fegetenv(&replaced_.emplace());
  std::fesetenv(FE_DFL_ENV);
}

StandardFloatMode::~StandardFloatMode() {
  if (replaced_) std::fesetenv(&*replaced_);
}

}  // namespace muster::detail
