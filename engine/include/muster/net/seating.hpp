// Which seat a newcomer gets.
#pragma once

#include "muster/net/secrets.hpp"
#include "muster/scene/seats.hpp"

namespace muster::net {

class Seating {
 public:
  /// The seat that is kept for this secret. Otherwise, of those that are kept for nobody: the one asked for,
  /// one that waits for a person, or a bot's. None if there is no such seat.
  std::optional<std::uint32_t> give(const Party& party, const Visitor& visitor, const Token& secret) const;

  /// For the rest of the match.
  void keep(std::uint32_t seat, const Token& secret) { kept_for_.at(seat) = secret; }
  void release(std::uint32_t seat) { kept_for_.at(seat).reset(); }

 private:
  std::array<std::optional<Token>, most_seats> kept_for_;
};

bool is_free(const Party& party, std::uint32_t seat);

/// With a number after it, if a member has it already.
std::string unused_name(const Party& party, const std::string& name);

}  // namespace muster::net
