// Seats: the places in a game that a person or a bot plays from.
#pragma once

#include "muster/scene/command.hpp"

namespace muster {

inline constexpr std::uint32_t most_seats = 64;

struct Seat {
  std::string team;  ///< As players know it.
  std::string bot;   ///< What kind plays here. Empty if a person is to.

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// The host of a network game sends it when a player comes or goes.
struct HandOver {
  static constexpr std::string_view name = "hand_over";
  std::uint32_t seat = 0;
  bool bot = false;
};

/// For a scene that has seats. `apply` must change what Scene::seats says, and refuse a seat that is not
/// there.
void add_hand_over(CommandTable& table, std::function<Refusal(World&, const HandOver&)> apply);

}  // namespace muster
