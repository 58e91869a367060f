// Copying values whose size is known only at run time.
#pragma once

#include <cstddef>
#include <type_traits>

namespace muster::detail {

/// Calls `work(size)`, with the common sizes as constants so that copying a value is one instruction.
template <class Work>
MUSTER_INLINE inline void with_size(std::size_t size, Work work) {
  if (size == 4) [[likely]] {
    return work(std::integral_constant<std::size_t, 4>{});
  }
  switch (size) {
    case 1: return work(std::integral_constant<std::size_t, 1>{});
    case 8: return work(std::integral_constant<std::size_t, 8>{});
    case 16: return work(std::integral_constant<std::size_t, 16>{});
    default: return work(size);
  }
}

}  // namespace muster::detail
