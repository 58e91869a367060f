// What hosts and guests say to each other, one message a packet.
#pragma once

#include "muster/net/secrets.hpp"
#include "muster/scene/seats.hpp"

namespace muster::net {

/// It goes up with any change here. Greeting, Bye and the first field of Hello never change, so that any two
/// versions can tell a player that they differ.
inline constexpr std::uint16_t protocol_version = 2;

/// What two programs must share to play together.
struct Identity {
  std::uint16_t protocol = protocol_version;
  std::string program;  ///< With its version.
  std::string scene;
  std::uint64_t data = 0;  ///< A hash of the built-in data, the revision of the rules, and the systems.
};

// From a guest.

struct Hello {
  Identity identity;
  Token proof{};        ///< Of the password, for this connection's nonce.
  Visitor visitor;      ///< Its password and its key are not sent.
  Token seat_secret{};  ///< The same whenever this guest calls this match, and for no other guest or match.
};

/// In the lobby.
struct Sit {
  std::optional<std::uint32_t> seat;
};

struct Order {
  bool timed = false;  ///< For the tick that it states, and otherwise for the host's next.
  std::string text;
};

struct Progress {
  std::uint64_t reached = 0;  ///< Ticks run.
  std::uint64_t horizon = 0;  ///< Every timed order before this tick has been sent. 0 while there is no game.
};

/// The state after this tick has another hash than the host's.
struct Strayed {
  std::uint64_t tick = 0;
};

using FromGuest = std::variant<Hello, Sit, Order, Progress, Strayed>;

// From the host.

struct Greeting {
  Token nonce{};
  std::uint64_t match = 0;  ///< Random, and the same for as long as this host runs.
};

struct Bye {
  bool ended = false;  ///< The game is at its end. Otherwise it goes on without this guest.
  std::string reason;
};

struct Roster {
  std::uint32_t you = 0;
  std::vector<Seat> seats;
  std::vector<Member> members;
};

struct PackedSettings {
  static PackedSettings of(std::string_view text);

  /// Throws InputError.
  std::string text() const;

  std::string stored;
  std::uint32_t size = 0;  ///< Of the text.
};

/// What a guest's game starts from: a save, or if that is empty, the settings and the seed.
struct Opening {
  std::string save;
  PackedSettings settings;
  std::uint64_t seed = 0;
  std::uint64_t hash = 0;
};

/// A tick that the host has run.
struct SealedTick {
  std::vector<std::string> commands;
  std::uint32_t hash = 0;  ///< The low half of that of the state after it.
};

/// The ticks that follow those of the last turn, or the opening.
struct Turn {
  std::uint8_t speed = 1;
  std::vector<SealedTick> ticks;
};

/// Answers Strayed with the host's state after that tick, or with nothing if it has none to give.
struct Evidence {
  std::string save;
};

using FromHost = std::variant<Greeting, Bye, Roster, Opening, Turn, Evidence>;

std::string packet_of(const FromGuest& message);
std::string packet_of(const FromHost& message);

// These throw InputError. Text that is shown to people comes out as UTF-8 without control characters.
FromGuest read_from_guest(std::string_view packet);
FromHost read_from_host(std::string_view packet);

/// Throws InputError, naming `place`, for a name that a packet could not hold.
void check_name(std::string_view name, std::string_view place);

}  // namespace muster::net
