// Which commands a player may give. Each peer holds itself to this, and the host holds everyone.
#pragma once

#include "muster/net/limits.hpp"
#include "muster/scene/command.hpp"

namespace muster::net {

inline constexpr std::string_view not_a_move = "a network game takes only players' moves";

/// For one player's commands, by ascending tick. The rate is counted in game time, so that a script meets the
/// same limit at any speed.
class Gate {
 public:
  Refusal admit(const Command& command, std::optional<std::uint32_t> seat);

 private:
  Allowance moves_{256};
  std::uint64_t tick_ = 0;
};

/// Reads a command's text as if it stated that tick, if one is given. Nothing if it is not a move, whose
/// fields then stay unread. Throws InputError.
std::optional<Command> read_move(const CommandTable& table, std::string_view text,
                                 std::optional<std::uint64_t> tick = {});

}  // namespace muster::net
