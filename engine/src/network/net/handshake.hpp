// The handshake, in which the host checks that a guest has the same program and data, and knows the password.
#pragma once

#include <map>

#include "muster/net/link.hpp"
#include "muster/scene/game.hpp"

#include "network/net/limits.hpp"
#include "network/net/messages.hpp"

namespace muster::net {

/// Of the world and the systems. Settings may choose the systems, so the handshake cannot compare those.
std::uint64_t opening_hash(const Game& game);

/// A guest's answer to the Challenge. It proves the password without containing it, since a game's own Link
/// may neither check nor encrypt it.
Hello hello_for(const Challenge& challenge, const Identity& identity, const PeerOptions& options);

/// Connections that have not finished the handshake.
class PendingConnections {
 public:
  /// A connection that has sent its Hello. `refusal` is empty if it may join.
  struct Joiner {
    PeerId peer = 0;
    PeerOptions options;
    Token seat_secret{};
    Refusal refusal;
  };

  PendingConnections(Link& link, Identity identity, std::string password);

  /// Takes the events of connections that are not yet peers. One that sends anything but a single Hello is
  /// closed.
  void on_event(const LinkEvent& event);

  /// Removes and returns the next connection whose Hello can be answered. A guest that reconnects may still
  /// have a dead connection in its seat, so a Hello waits until every player has sent a packet after it, or
  /// has had time to time out. `all_heard_since` is when the longest-silent player last sent one.
  std::optional<Joiner> next(double all_heard_since);

  bool any() const { return !connections_.empty(); }

 private:
  struct Connection {
    Token nonce{};
    double since = 0;
    std::optional<Hello> hello = {};
  };

  Refusal check_hello(const Hello& hello, const Token& nonce) const;

  Link* link_;
  Identity identity_;
  std::string password_;
  std::uint64_t match_ = 0;
  std::map<PeerId, Connection> connections_;
  Budget attempts_{max_peers};  // each may be a guess at the password
  double earned_until_ = 0;
};

}  // namespace muster::net
