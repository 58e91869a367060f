// Connections that deliver whole packets, once each and in order.
#pragma once

#include <memory>
#include <optional>

#include "muster/net/address.hpp"

namespace muster::net {

/// Of one connection. It is never 0, and never used again.
using PeerId = std::uint32_t;

struct LinkEvent {
  /// `refused` is for a call that has failed over the password, and `bytes` then says how.
  enum class Kind { connected, packet, closed, lost, refused };

  Kind kind;
  PeerId peer;
  std::string bytes = {};
};

/// In bytes, with the headers of UDP and IPv4, acknowledgements and repeats.
struct Traffic {
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
};

/// Nothing here blocks but `wait`. A peer that has gone is passed over.
class Link {
 public:
  virtual ~Link() = default;

  /// A Host or a Guest calls it first of all. A link that encrypts makes its keys from it. Empty is none.
  virtual void use_password(std::string_view /*password*/) {}

  /// Whether other machines can call it.
  virtual bool is_public() const { return false; }

  /// For a guest's link: gives up any connection, and calls the host.
  virtual void dial() = 0;

  virtual std::optional<LinkEvent> receive() = 0;
  virtual void send(PeerId peer, std::string_view bytes) = 0;

  /// What was sent is still delivered. No more events come from that peer.
  virtual void close(PeerId peer) = 0;

  /// Whether every connection has been seen to its end.
  virtual bool idle() const = 0;

  /// Puts on the wire what `send` has gathered.
  virtual void flush() = 0;

  /// Returns early when something arrives.
  virtual void wait(double seconds) = 0;

  /// In seconds since the link was made.
  virtual double now() const = 0;
  virtual double round_trip(PeerId peer) const = 0;
  virtual Traffic traffic() const = 0;
};

/// Both of these links encrypt and authenticate all that they carry.
///
/// Listens on UDP, and sets a port of 0 to the one that it got. Throws InputError for a name that is not
/// known, and std::system_error if the address cannot be had.
std::unique_ptr<Link> listen(Address& address);

/// It takes no calls. A name is looked up in the background, and `dial` throws InputError if it is not known.
std::unique_ptr<Link> link_to(const Address& host);

}  // namespace muster::net
