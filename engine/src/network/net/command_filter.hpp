// Which commands a player may send. Each peer checks its own, and the host checks everyone's again.
#pragma once

#include "muster/scene/command.hpp"

#include "network/net/limits.hpp"

namespace muster::net {

inline constexpr std::string_view not_a_move = "a network game takes only players' moves";

/// Checks one player's commands, in order of tick: each must be a move, for their own seat, and within the
/// rate limit. The rate is counted in game time, so that a script meets the same limit at any speed.
class CommandFilter {
 public:
  Refusal admit(const Command& command, std::optional<std::uint32_t> seat);

 private:
  Budget moves_{256};
  Budget bytes_{long_move_budget};
  std::uint64_t tick_ = 0;
};

/// Parses a command, and replaces its tick with `tick` if that is given. Returns nothing, without reading its
/// fields, if it is not a player's move. Throws InputError.
std::optional<Command> read_move(const CommandTable& table, std::string_view text,
                                 std::optional<std::uint64_t> tick = {});

}  // namespace muster::net
