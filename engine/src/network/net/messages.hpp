// The protocol's messages, one to a packet. Any change to them raises `protocol_version`. Challenge,
// Disconnect and the first field of Hello never change, so that any two versions can tell a player that they
// differ.
#pragma once

#include "muster/net/guest.hpp"

#include "network/net/secrets.hpp"

namespace muster::net {

// From a guest.

/// Answers the Challenge, and asks to join.
struct Hello {
  Identity identity;
  Token proof{};        ///< A hash of the password, keyed by the Challenge's nonce.
  PeerOptions options;  ///< Its password and its seat key are not sent.
  Token seat_secret{};  ///< Gets a seat back. It is unique to this guest and this match.
};

/// In the lobby: asks for a seat, or for none.
struct SeatRequest {
  std::optional<std::uint32_t> seat;
};

/// The next `move_part_bytes` of a long move, whose PlayerCommand has the rest.
struct MovePart {
  std::string text;
};

/// A move, as a line of a script.
struct PlayerCommand {
  bool timed = false;  ///< If false, it runs in the host's next tick, and not the one that it states.
  std::string text;
};

/// How far the guest has come. The host waits at a player's horizon.
struct Progress {
  std::uint64_t reached = 0;  ///< Ticks run.
  std::uint64_t horizon = 0;  ///< All timed commands before this tick have been sent. 0 without a game.
};

/// The guest's hash after this tick differs from the host's.
struct DesyncNotice {
  std::uint64_t tick = 0;
};

struct ReadyNotice {
  bool ready = false;
};

/// The host adds the sender's name, and passes it on as a ChatLine.
struct ChatRequest {
  std::string text;
};

using FromGuest = std::variant<Hello, SeatRequest, PlayerCommand, Progress, DesyncNotice, MovePart,
                               ReadyNotice, ChatRequest>;

// From the host.

/// The first message on a connection.
struct Challenge {
  Token nonce{};
  std::uint64_t match = 0;  ///< Random, and the same for as long as this host runs.
};

/// Ends the game for this guest.
struct Disconnect {
  bool ended = false;  ///< The game is at its end. Otherwise it goes on without this guest.
  std::string reason;
};

/// Who is in the game. It is sent whenever that changes.
struct Roster {
  std::uint32_t you = 0;
  std::vector<Seat> seats;
  std::vector<Peer> members;
};

/// A tick that the host has run.
struct ConfirmedTick {
  std::vector<std::string> commands;
  std::uint32_t hash = 0;  ///< The `tick_checksum` of the state after it.
};

/// The ticks that follow those of the previous batch, or the Opening.
struct TickBatch {
  std::uint8_t speed = 1;
  std::vector<ConfirmedTick> ticks;
};

/// Answers DesyncNotice with the host's state after that tick, or with nothing if it has none to give.
struct DesyncSave {
  std::string save;
};

using FromHost = std::variant<Challenge, Disconnect, Roster, Opening, TickBatch, DesyncSave, ChatLine>;

/// The bytes to send. The first is the message's index in its variant.
std::string packet_of(const FromGuest& message);
std::string packet_of(const FromHost& message);

// These throw InputError. Text that is shown to people comes out as UTF-8 without control characters.
FromGuest read_from_guest(std::string_view packet);
FromHost read_from_host(std::string_view packet);

/// What a host tells the local network, outside any connection. The game's address is only a port.
struct Announcement {
  std::string program;
  ListedGame game;
};

std::string packet_of(const Announcement& announcement);

/// Empty for anything else, such as one of another version of the protocol.
std::optional<Announcement> read_announcement(std::string_view packet);

/// Throws InputError unless it is one line of UTF-8, and no longer than that.
void check_line(std::string_view text, std::size_t most_bytes, std::string_view place,
                std::string_view problem);

}  // namespace muster::net
