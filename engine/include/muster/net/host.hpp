// The host of a lockstep game: it lets guests in, gives them seats, and decides the commands of each tick.
#pragma once

#include "muster/net/session.hpp"
#include "muster/persist/recording.hpp"

namespace muster::net {

/// Hosts a game: first a lobby, and after `start` the match, which guests can still join.
class Host final : public Session {
 public:
  /// Opens the lobby. The game's scene must have seats, and its script must be queued already. `origin` comes
  /// from `origin_of`. Throws InputError if `self` asks for a seat that the game does not have.
  Host(std::unique_ptr<Link> link, Game& game, Origin origin, const PeerOptions& self);

  /// The seats that have neither a person nor a bot.
  std::vector<std::uint32_t> open_seats() const;

  /// Whether no seat is open.
  bool is_full() const { return open_seats().empty(); }

  /// Closes the lobby and starts the match. Bots take the seats that are empty.
  void start();

  /// Disconnects the guest with this `Peer::id`. Their seat is not kept for them.
  void remove(std::uint32_t guest);

  /// The password that the host has made up, if other machines can reach it and it was neither given one nor
  /// opened to anyone. Otherwise empty. Show it to the player.
  const std::string& join_code() const;

  /// The tick of the first desync that a guest has reported.
  std::optional<std::uint64_t> first_desync() const;

  /// Sets `Party::speed` for every peer. At 0 the game is paused, and no guest is dropped for being slow.
  void set_speed(std::uint8_t speed);

  /// Whether the caller should run ticks by the clock, rather than as fast as they are ready: a peer has
  /// asked for that, or one may be about to join.
  bool in_real_time() const;
};

}  // namespace muster::net
