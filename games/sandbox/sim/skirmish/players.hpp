// Who plays: the seats of a network game.
#pragma once

#include "battle/sim/field.hpp"

namespace sandbox {

/// The seats that the computer plays, as bits. Without this singleton there are none.
struct ComputerSeats {
  std::uint32_t bits = 0;
};
MUSTER_SINGLETON(ComputerSeats, bits);

inline bool is_computer(const muster::World& world, std::uint32_t seat) {
  const auto* seats = world.find_singleton<ComputerSeats>();
  return seats != nullptr && (seats->bits >> seat & 1U) != 0;
}

}  // namespace sandbox
