#include "network/net/udp_socket.hpp"

#include <array>
#include <cstring>
#include <system_error>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace muster::net {
namespace {

constexpr std::uint64_t udp_and_ip_headers = 28;

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

std::uint32_t ip_of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

sockaddr_in socket_address(const Address& address) {
  sockaddr_in made{AF_INET, htons(address.port), {htonl(INADDR_ANY)}, {}};
  if (!address.host.empty()) inet_pton(AF_INET, address.host.c_str(), &made.sin_addr);
  return made;
}

sockaddr_in end_of(int descriptor, decltype(&getsockname) ask) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  ask(descriptor, generic(address), &size);
  return address;
}

/// The arguments of sendmsg and recvmsg, with the datagram's local address. A machine that has several
/// addresses must answer from the one that the guest sent to, or the guest's socket drops the answer.
struct PacketHeaders {
  PacketHeaders(void* bytes, std::size_t size) : content{bytes, size} {}

  sockaddr_in remote{};
  iovec content;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
  msghdr header{&remote, sizeof remote, &content, 1, control.data(), control.size(), 0};
};

}  // namespace

bool is_ipv4_address(const std::string& text) {
  in_addr unused{};
  return inet_pton(AF_INET, text.c_str(), &unused) == 1;
}

std::optional<std::string> resolve_name(const std::string& name) {
  addrinfo wanted{};
  wanted.ai_family = AF_INET;
  addrinfo* found = nullptr;
  if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) return std::nullopt;
  const Route route{ip_of(found->ai_addr)};
  freeaddrinfo(found);
  return remote_address(route);
}

std::string remote_address(const Route& route) {
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &route.remote_ip, text.data(), text.size());
  return text.data();
}

UdpSocket::UdpSocket(const Address& own, Traffic& traffic, Use use)
    : descriptor_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)), traffic_(&traffic) {
  const int on = 1;
  const int buffer_bytes = 1 << 20;
  sockaddr_in address = socket_address(own);
  for (const int option : {SO_BROADCAST, SO_REUSEADDR}) {
    if (use == Use::broadcasts) setsockopt(descriptor_, SOL_SOCKET, option, &on, sizeof on);
  }
  if (descriptor_ < 0 || setsockopt(descriptor_, IPPROTO_IP, IP_PKTINFO, &on, sizeof on) != 0 ||
      bind(descriptor_, generic(address), sizeof address) != 0) {
    const int reason = errno;
    ::close(descriptor_);
    throw std::system_error(reason, std::generic_category(), "cannot listen on " + own.text());
  }
  for (const int buffer : {SO_RCVBUF, SO_SNDBUF})
    setsockopt(descriptor_, SOL_SOCKET, buffer, &buffer_bytes, sizeof buffer_bytes);
}

UdpSocket::~UdpSocket() { ::close(descriptor_); }

std::uint16_t UdpSocket::port() const { return ntohs(end_of(descriptor_, getsockname).sin_port); }

bool UdpSocket::is_loopback() const {
  return ntohl(end_of(descriptor_, getsockname).sin_addr.s_addr) >> 24U == IN_LOOPBACKNET;
}

std::optional<Route> UdpSocket::connect(const Address& remote) const {
  sockaddr_in address = socket_address(remote);
  if (::connect(descriptor_, generic(address), sizeof address) != 0) return std::nullopt;
  address = end_of(descriptor_, getpeername);
  return Route{address.sin_addr.s_addr, address.sin_port, end_of(descriptor_, getsockname).sin_addr.s_addr};
}

void UdpSocket::send(const Route& route, std::string bytes) {
  if (bytes.empty() || bytes.size() > max_datagram_bytes) return;
  PacketHeaders headers(bytes.data(), bytes.size());
  headers.remote = {AF_INET, static_cast<in_port_t>(route.remote_port), {route.remote_ip}, {}};
  const in_pktinfo source{0, {route.local_ip}, {}};
  cmsghdr* const note = CMSG_FIRSTHDR(&headers.header);
  note->cmsg_len = CMSG_LEN(sizeof source);
  note->cmsg_level = IPPROTO_IP;
  note->cmsg_type = IP_PKTINFO;
  std::memcpy(CMSG_DATA(note), &source, sizeof source);
  if (sendmsg(descriptor_, &headers.header, 0) >= 0) traffic_->sent += bytes.size() + udp_and_ip_headers;
}

void UdpSocket::broadcast(std::uint16_t port, const std::string& bytes) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> all(first, freeifaddrs);
  const std::uint32_t bound = end_of(descriptor_, getsockname).sin_addr.s_addr;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    const std::uint32_t own = ip_of(one->ifa_addr);
    if (bound == INADDR_ANY ? (one->ifa_flags & IFF_BROADCAST) != 0 : bound == own)
      send({own | ~ip_of(one->ifa_netmask), htons(port), own}, bytes);
  }
}

std::optional<UdpSocket::Datagram> UdpSocket::receive() {
  std::array<char, max_datagram_bytes> bytes;  // a longer one is cut, and then fails its check
  PacketHeaders headers(bytes.data(), bytes.size());
  const ssize_t size = recvmsg(descriptor_, &headers.header, 0);
  // Other errors report ICMP, which anyone can send, and must not hide the datagrams behind them.
  if (size < 0) return errno == EAGAIN ? std::nullopt : std::optional(Datagram{});
  in_pktinfo destination{};
  if (cmsghdr* const note = CMSG_FIRSTHDR(&headers.header))
    std::memcpy(&destination, CMSG_DATA(note), sizeof destination);
  traffic_->received += static_cast<std::uint64_t>(size) + udp_and_ip_headers;
  return Datagram{{headers.remote.sin_addr.s_addr, headers.remote.sin_port, destination.ipi_spec_dst.s_addr},
                  std::string(bytes.data(), static_cast<std::size_t>(size))};
}

void UdpSocket::wait(double seconds) const {
  pollfd wanted{descriptor_, POLLIN, 0};
  ::poll(&wanted, 1, static_cast<int>(seconds * 1000));
}

}  // namespace muster::net
