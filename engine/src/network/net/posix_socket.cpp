#include <array>
#include <cstring>

#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <unistd.h>

#include "network/net/system_socket.hpp"

namespace muster::net::system_socket {
namespace {

std::uint32_t ip_of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

/// The arguments of sendmsg and recvmsg.
struct PacketHeaders {
  explicit PacketHeaders(std::span<char> bytes) : content{bytes.data(), bytes.size()} {}

  sockaddr_in remote{};
  iovec content;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
  msghdr header{&remote, sizeof remote, &content, 1, control.data(), sizeof control, 0};
};

}  // namespace

void start() {}

Descriptor open() { return socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0); }
void close(Descriptor descriptor) { ::close(descriptor); }

std::error_code last_error() { return {errno, std::generic_category()}; }

bool send(Descriptor descriptor, const Route& route, std::span<char> bytes) {
  PacketHeaders headers(bytes);
  headers.remote = {AF_INET, static_cast<in_port_t>(route.remote_port), {route.remote_ip}, {}};
  const in_pktinfo source{0, {route.local_ip}, {}};
  cmsghdr* const note = CMSG_FIRSTHDR(&headers.header);
  note->cmsg_len = CMSG_LEN(sizeof source);
  note->cmsg_level = IPPROTO_IP;
  note->cmsg_type = IP_PKTINFO;
  std::memcpy(CMSG_DATA(note), &source, sizeof source);
  return sendmsg(descriptor, &headers.header, 0) >= 0;
}

std::optional<std::size_t> receive(Descriptor descriptor, std::span<char> buffer, Route& route) {
  PacketHeaders headers(buffer);
  const ssize_t size = recvmsg(descriptor, &headers.header, 0);
  // Other errors report ICMP, which anyone can send, and must not hide the datagrams behind them.
  if (size < 0) return errno == EAGAIN ? std::nullopt : std::optional<std::size_t>(0);
  in_pktinfo destination{};
  if (cmsghdr* const note = CMSG_FIRSTHDR(&headers.header))
    std::memcpy(&destination, CMSG_DATA(note), sizeof destination);
  route = {headers.remote.sin_addr.s_addr, headers.remote.sin_port, destination.ipi_spec_dst.s_addr};
  return size;
}

void wait(Descriptor descriptor, int milliseconds) {
  pollfd wanted{descriptor, POLLIN, 0};
  poll(&wanted, 1, milliseconds);
}

std::vector<Interface> interfaces(Descriptor /*descriptor*/) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> all(first, freeifaddrs);
  std::vector<Interface> found;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET)
      found.push_back({ip_of(one->ifa_addr), ip_of(one->ifa_netmask), (one->ifa_flags & IFF_BROADCAST) != 0});
  }
  return found;
}

}  // namespace muster::net::system_socket
