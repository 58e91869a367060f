// The transport under a network game: addresses, and connections that deliver whole packets, once each and in
// order. Use the encrypted UDP links here, or implement Link for another transport.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace muster::net {

/// A host's address and UDP port.
struct Address {
  std::string host;  ///< A name or an IPv4 address. Empty, for `listen`, means every interface.
  std::uint16_t port = 0;

  /// As "ADDRESS:PORT".
  std::string text() const;
};

/// Parses "[ADDRESS:]PORT", where port 0 asks for any free one. Throws InputError, naming `place`.
Address listening_address(std::string_view text, std::string_view place);

/// Parses "ADDRESS:PORT". Throws InputError, naming `place`.
Address host_address(std::string_view text, std::string_view place);

/// Identifies one connection of a link. It is never 0, and never used again.
using PeerId = std::uint32_t;

/// Something that has happened on a connection.
struct LinkEvent {
  /// `closed` is an orderly end, and `lost` any other. `refused` is a connection that failed over the
  /// password.
  enum class Kind { connected, packet, closed, lost, refused };

  Kind kind;
  PeerId peer;
  std::string bytes = {};  ///< The packet, or the reason for a refusal.
};

/// Bytes on the wire, counting the headers of UDP and IPv4, acknowledgements and retransmissions.
struct Traffic {
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
};

/// A host's connections to its guests, or a guest's to its host. Only `wait` blocks. A call for a peer that
/// is not connected does nothing.
class Link {
 public:
  virtual ~Link() = default;

  /// A Host or a Guest calls this before anything else, so that a link that encrypts can make its keys. Empty
  /// means no password.
  virtual void use_password(std::string_view /*password*/) {}

  /// Whether other machines can connect to it. If so, a Host without a password makes a join code.
  virtual bool is_public() const { return false; }

  /// For a guest's link: drops any connection, and starts to connect to the host.
  virtual void dial() = 0;

  /// The next event, if there is one.
  virtual std::optional<LinkEvent> receive() = 0;

  /// Queues one packet for `flush`.
  virtual void send(PeerId peer, std::string_view bytes) = 0;

  /// Ends a connection. What was sent is still delivered, and no more events come from that peer.
  virtual void close(PeerId peer) = 0;

  /// Whether no connection is open or still closing.
  virtual bool idle() const = 0;

  /// Transmits what `send` has queued.
  virtual void flush() = 0;

  /// Sleeps for up to `seconds`, and returns early when something arrives.
  virtual void wait(double seconds) = 0;

  /// Seconds since the link was made. A session measures all of its timeouts by this clock.
  virtual double now() const = 0;

  /// The time to that peer and back, in seconds.
  virtual double round_trip(PeerId peer) const = 0;

  /// The totals since the link was made.
  virtual Traffic traffic() const = 0;
};

/// A host's link, which listens on UDP and encrypts and authenticates all that it carries. A port of 0 is
/// replaced by the one that it got. Throws InputError for an unknown name, and std::system_error if it cannot
/// bind to the address.
std::unique_ptr<Link> listen(Address& address);

/// A guest's link to such a host. A name is looked up in the background, and `dial` throws InputError if it
/// is unknown.
std::unique_ptr<Link> link_to(const Address& host);

}  // namespace muster::net
