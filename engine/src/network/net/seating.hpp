// Choosing a seat and a name for a peer that joins, and reserving the seats of players who have dropped out.
#pragma once

#include "muster/scene/seats.hpp"

#include "network/net/secrets.hpp"

namespace muster::net {

class Seating {
 public:
  /// The free seat that is reserved for this secret. Otherwise an unreserved one: the one asked for, or else
  /// one without a bot, or else a bot's. Empty for a spectator, and if there is none.
  std::optional<std::uint32_t> choose(const Party& party, const PeerOptions& options,
                                      const Token& secret) const;

  /// Until it is released, only a guest with this secret can take the seat.
  void reserve(std::uint32_t seat, const Token& secret) { reserved_for_.at(seat) = secret; }
  void release(std::uint32_t seat) { reserved_for_.at(seat).reset(); }

 private:
  std::array<std::optional<Token>, most_seats> reserved_for_;
};

bool is_free(const Party& party, std::uint32_t seat);

/// The name, with a number after it if another peer has it already.
std::string unused_name(const Party& party, const std::string& name);

}  // namespace muster::net
