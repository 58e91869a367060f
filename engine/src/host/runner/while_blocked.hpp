// Keeping work going while this thread is stuck in a call.
#pragma once

#include "muster/core/function_ref.hpp"

namespace muster::running {

/// Makes `call`. If that takes longer than a few frames, another thread does `work` about 60 times a second
/// until it returns. The two must share nothing. Throws what `work` throws.
void work_while_blocked(FunctionRef<void()> call, FunctionRef<void()> work);

}  // namespace muster::running
