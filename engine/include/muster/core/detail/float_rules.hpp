// Resets the rounding mode and flush-to-zero, which belong to a thread and which any library may have
// changed. compiler.hpp refuses the options that would change a result.
#pragma once

#include <cfenv>
#include <optional>

#include "muster/core/detail/compiler.hpp"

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
