// Keeping the evidence of a desync.
#pragma once

#include "muster/net/session.hpp"

namespace muster::running {

/// Writes its saves into the player's data folder. Returns where they are and how they differ, for the
/// player.
std::string report_desync(std::string_view program, const net::Desync& desync);

}  // namespace muster::running
