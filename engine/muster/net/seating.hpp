// Which seat a newcomer gets.
#pragma once

#include "muster/scene/party.hpp"

namespace muster::net {

class Seating {
 public:
  /// The seat asked for, if it is free. Then one that was left under this name, one that waits for a person,
  /// a bot's, and last one that someone else has left. None if all are taken.
  std::optional<std::uint32_t> choose(const Party& party, const Visitor& visitor) const;

  void remember(std::uint32_t seat, std::string name) { left_by_.at(seat) = std::move(name); }

 private:
  std::array<std::optional<std::string>, most_seats> left_by_;
};

bool is_free(const Party& party, std::uint32_t seat);

/// With a number after it, if a member has it already.
std::string unused_name(const Party& party, const std::string& name);

}  // namespace muster::net
