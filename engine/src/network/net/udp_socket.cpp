#include "network/net/udp_socket.hpp"

#include <array>

#include "network/net/system_socket.hpp"

namespace muster::net {
namespace {

constexpr std::uint64_t udp_and_ip_headers = 28;

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

sockaddr_in socket_address(const Address& address) {
  sockaddr_in made{};
  made.sin_family = AF_INET;
  made.sin_port = htons(address.port);
  if (!address.host.empty()) inet_pton(AF_INET, address.host.c_str(), &made.sin_addr);
  return made;
}

sockaddr_in end_of(system_socket::Descriptor descriptor, decltype(&getsockname) ask) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  ask(descriptor, generic(address), &size);
  return address;
}

}  // namespace

bool is_ipv4_address(const std::string& text) {
  in_addr unused{};
  return inet_pton(AF_INET, text.c_str(), &unused) == 1;
}

std::optional<std::string> resolve_name(const std::string& name) {
  system_socket::start();
  addrinfo wanted{};
  wanted.ai_family = AF_INET;
  addrinfo* found = nullptr;
  if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) return std::nullopt;
  const Route route{reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_addr.s_addr};
  freeaddrinfo(found);
  return remote_address(route);
}

std::string remote_address(const Route& route) {
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &route.remote_ip, text.data(), text.size());
  return text.data();
}

struct UdpSocket::System {
  system_socket::Descriptor descriptor = system_socket::open();

  System() = default;
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  ~System() { system_socket::close(descriptor); }

  bool set(int level, int option, int value) const {
    return setsockopt(descriptor, level, option, reinterpret_cast<const char*>(&value), sizeof value) == 0;
  }
};

UdpSocket::UdpSocket(const Address& own, Traffic& traffic, Use use)
    : system_(std::make_unique<System>()), traffic_(&traffic) {
  sockaddr_in address = socket_address(own);
  for (const int option : {SO_BROADCAST, SO_REUSEADDR}) {
    if (use == Use::broadcasts) system_->set(SOL_SOCKET, option, 1);
  }
  if (!system_->set(IPPROTO_IP, IP_PKTINFO, 1) ||
      bind(system_->descriptor, generic(address), sizeof address) != 0) {
    const std::error_code reason = system_socket::last_error();
    throw std::system_error(reason, "cannot listen on " + own.text());
  }
  for (const int buffer : {SO_RCVBUF, SO_SNDBUF}) system_->set(SOL_SOCKET, buffer, 1 << 20);
}

UdpSocket::~UdpSocket() = default;

std::uint16_t UdpSocket::port() const { return ntohs(end_of(system_->descriptor, getsockname).sin_port); }

bool UdpSocket::is_loopback() const {
  return ntohl(end_of(system_->descriptor, getsockname).sin_addr.s_addr) >> 24U == 127;
}

std::optional<Route> UdpSocket::connect(const Address& remote) const {
  sockaddr_in address = socket_address(remote);
  if (::connect(system_->descriptor, generic(address), sizeof address) != 0) return std::nullopt;
  address = end_of(system_->descriptor, getpeername);
  return Route{address.sin_addr.s_addr, address.sin_port,
               end_of(system_->descriptor, getsockname).sin_addr.s_addr};
}

void UdpSocket::send(const Route& route, std::string bytes) {
  if (bytes.empty() || bytes.size() > max_datagram_bytes) return;
  if (system_socket::send(system_->descriptor, route, bytes))
    traffic_->sent += bytes.size() + udp_and_ip_headers;
}

void UdpSocket::broadcast(std::uint16_t port, const std::string& bytes) {
  const std::uint32_t bound = end_of(system_->descriptor, getsockname).sin_addr.s_addr;
  for (const system_socket::Interface& own : system_socket::interfaces(system_->descriptor)) {
    if (bound == INADDR_ANY ? own.can_broadcast : bound == own.ip)
      send({own.ip | ~own.mask, htons(port), own.ip}, bytes);
  }
}

std::optional<UdpSocket::Datagram> UdpSocket::receive() {
  std::array<char, max_datagram_bytes> bytes;  // a longer one is cut, and then fails its check
  Route route;
  const std::optional<std::size_t> size = system_socket::receive(system_->descriptor, bytes, route);
  if (!size) return std::nullopt;
  if (*size > 0) traffic_->received += *size + udp_and_ip_headers;
  return Datagram{route, std::string(bytes.data(), *size)};
}

void UdpSocket::wait(double seconds) const {
  system_socket::wait(system_->descriptor, static_cast<int>(seconds * 1000));
}

}  // namespace muster::net
