// Seats, the places in a game that a person or a bot plays from, and the party of people in a network game.
#pragma once

#include "muster/scene/command.hpp"

namespace muster {

inline constexpr std::uint32_t most_seats = 64;

/// One player's place in a game, as `Scene::seats` lists it.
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

/// How someone hosts or joins: their name, their password, and the seat that they would like.
struct PeerOptions {
  std::string name = {};
  std::string password = {};               ///< A host asks for it, and a guest gives it. Empty is none.
  std::optional<std::uint32_t> seat = {};  ///< Without it, the next free seat.
  bool spectate = false;
  bool real_time = false;  ///< Unless a peer sets it, a game runs as fast as all can follow.

  /// For a host with no password: let anyone in. Without it, a host that other machines can reach makes a
  /// join code.
  bool open = false;

  /// For a guest: a secret, by which a later run of the program gets this one's seat back. It is never sent.
  std::string seat_key = {};

  /// For a guest: whether it enters the lobby ready. In a window it does not.
  bool ready = true;

  /// For a host: whether the game is listed on the local network.
  bool listed = false;
};

/// A request to host or to join a network game.
struct Meeting {
  enum class Role { host, guest };

  Role role = Role::host;
  std::string address;  ///< "[ADDRESS:]PORT" for a host, and "ADDRESS:PORT" for a guest.
  PeerOptions self = {};
};

/// A game that its host has listed on the local network. Anyone there can claim anything.
struct ListedGame {
  std::string scene;
  std::string title;  ///< Of the game, as players know it.
  std::string host_name;
  std::string address;  ///< For a guest's Meeting.
  std::uint8_t players = 0;
  std::uint8_t seats = 0;
  bool needs_password = false;
  bool started = false;

  friend bool operator==(const ListedGame&, const ListedGame&) = default;
};

/// Someone in a network game: its host or a guest, playing or watching.
struct Peer {
  std::uint32_t id = 0;  ///< The host's is 0.
  std::string name;
  std::optional<std::uint32_t> seat;  ///< None for a spectator.
  std::uint16_t round_trip_ms = 0;    ///< To the host. It is kept fresh in the lobby.
  bool awaited = false;               ///< Whether the game has stopped for them to catch up.
  bool ready = true;  ///< In the lobby: whether they have said that the game may start. The host always is.

  friend bool operator==(const Peer&, const Peer&) = default;
};

/// Something that a peer has said to all.
struct ChatLine {
  static constexpr std::size_t most_bytes = 240;

  std::string name;
  std::string text;
};

/// The state of a network game: who is in it, in which seats, and whether it has started.
struct Party {
  enum class Phase { connecting, lobby, playing, over };

  Phase phase = Phase::connecting;
  bool hosting = false;
  std::uint32_t self = 0;
  std::vector<Seat> seats;
  std::vector<Peer> members;
  std::uint8_t speed = 1;  ///< Game seconds in a real one, as the host has chosen.
  float round_trip_ms = 0;
  float input_delay_ms = 0;  ///< From giving a command to seeing it carried out.

  std::vector<ChatLine> chat = {};  ///< The latest 100 lines since this peer joined, the oldest first.
  std::uint64_t lines_said = 0;     ///< It rises with each of them.

  /// Whether everyone who has a seat is ready.
  bool all_ready() const {
    return std::ranges::all_of(members, [](const Peer& peer) { return peer.ready || !peer.seat; });
  }

  /// The peer in that seat, or null.
  const Peer* at(std::uint32_t seat) const {
    const auto found = std::ranges::find(members, std::optional(seat), &Peer::seat);
    return found != members.end() ? &*found : nullptr;
  }

  /// This peer's seat. Empty for a spectator.
  std::optional<std::uint32_t> own_seat() const {
    const auto found = std::ranges::find(members, self, &Peer::id);
    return found != members.end() ? found->seat : std::nullopt;
  }
};

}  // namespace muster
