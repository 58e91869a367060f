// Arithmetic as users write it, in the shapes that tempt a compiler to fuse or to reorder.
#pragma once

#include <cstdint>

#include "support/machines.hpp"

namespace pinned {

/// These return the world's hash.
std::uint64_t play_arithmetic(const support::Machine& machine);
std::uint64_t play_elementary_functions(const support::Machine& machine);

}  // namespace pinned
