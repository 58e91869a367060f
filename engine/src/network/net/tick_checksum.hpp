// What a host and its guests compare after each tick.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster::net {

/// It covers all of a small world. Of a large one it covers a share, in turn by `tick`, so that it costs far
/// less than the tick did: any `checksum_turns` in a row cover all, but for what has moved meanwhile. Only
/// one version of a program can compare them.
std::uint32_t tick_checksum(const World& world, std::uint64_t tick);

inline constexpr std::uint32_t checksum_turns = 64;

}  // namespace muster::net
