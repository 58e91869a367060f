// Which seat a newcomer gets.
#pragma once

#include "muster/scene/party.hpp"

namespace muster::net {

class Seating {
 public:
  /// The seat asked for, if it is free. Then one that was left under this name, one that waits for a person,
  /// a bot's, and last one that someone else has left, unless it is held. None if there is no such seat.
  std::optional<std::uint32_t> give(const Party& party, const Visitor& visitor, double now);

  void remember(std::uint32_t seat, std::string name) { left_by_.at(seat) = std::move(name); }

  /// For a player who was lost, and may still be calling.
  void hold(std::uint32_t seat, double until) { held_until_.at(seat) = until; }
  bool holds_any(double now) const { return std::ranges::max(held_until_) > now; }

 private:
  std::array<std::optional<std::string>, most_seats> left_by_;
  std::array<double, most_seats> held_until_{};
};

bool is_free(const Party& party, std::uint32_t seat);

/// With a number after it, if a member has it already.
std::string unused_name(const Party& party, const std::string& name);

}  // namespace muster::net
