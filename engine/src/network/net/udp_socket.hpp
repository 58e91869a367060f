// UDP sockets and name resolution, over IPv4.
#pragma once

#include <compare>
#include <optional>

#include "muster/net/link.hpp"

namespace muster::net {

/// Whether it is an address in numbers, such as "192.168.1.5".
bool is_ipv4_address(const std::string& text);

/// A name's address in numbers, if it has one. It can block for many seconds; NameLookup does not.
std::optional<std::string> resolve_name(const std::string& name);

/// The other end of a datagram, and which of this machine's addresses it uses. All in the network's order.
struct Route {
  std::uint32_t remote_ip = 0;
  std::uint32_t remote_port = 0;
  std::uint32_t local_ip = 0;

  friend auto operator<=>(const Route&, const Route&) = default;
};

/// In numbers.
std::string remote_address(const Route& route);

/// Nothing here blocks but `wait`. Addresses must be numeric.
class UdpSocket {
 public:
  struct Datagram {
    Route route;
    std::string bytes;
  };

  /// What a VPN carries in one piece, less the headers of UDP and IPv4.
  static constexpr std::size_t max_datagram_bytes = 1280 - 28;

  /// One for broadcasts can send them, and shares its port with others.
  enum class Use { connections, broadcasts };

  /// Binds to `own`, and counts into `traffic`, which must outlive it. Throws std::system_error.
  UdpSocket(const Address& own, Traffic& traffic, Use use = Use::connections);
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  std::uint16_t port() const;
  bool is_loopback() const;

  /// From now on it receives only from `remote`. Returns nothing if there is no route to it.
  std::optional<Route> connect(const Address& remote) const;

  /// A datagram that cannot be sent is lost, like any other.
  void send(const Route& route, std::string bytes);

  /// Sends to that port of every machine on the networks that its address is in. Loopback counts only if it
  /// is bound there.
  void broadcast(std::uint16_t port, const std::string& bytes);

  std::optional<Datagram> receive();
  void wait(double seconds) const;

 private:
  struct System;
  std::unique_ptr<System> system_;
  Traffic* traffic_;
};

}  // namespace muster::net
