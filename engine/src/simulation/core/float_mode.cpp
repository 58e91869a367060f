#include <cstdint>

#include "muster/core/detail/float_rules.hpp"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace muster::detail {
namespace {

// Every task asks, and this takes far less time than setting the mode does.
bool float_mode_is_standard() {
#if defined(__x86_64__)
  constexpr unsigned raised_flags = 0x3F;
  constexpr unsigned at_start = 0x1F80;
  return (_mm_getcsr() & ~raised_flags) == at_start && std::fegetround() == FE_TONEAREST;
#elif defined(__aarch64__)
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  return control == 0;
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
