#include <array>

#include "network/net/system_socket.hpp"

// It needs Winsock's header before it.
#include <mswsock.h>

namespace muster::net::system_socket {
namespace {

/// The arguments of WSASendMsg and WSARecvMsg.
struct PacketHeaders {
  explicit PacketHeaders(std::span<char> bytes) : content{static_cast<ULONG>(bytes.size()), bytes.data()} {}

  struct Note {
    WSACMSGHDR header;
    IN_PKTINFO local;
  };

  sockaddr_in remote{};
  WSABUF content;
  Note note{};
  WSAMSG header{reinterpret_cast<sockaddr*>(&remote),
                sizeof remote,
                &content,
                1,
                {sizeof note, reinterpret_cast<char*>(&note)},
                0};
};

template <class Result>
DWORD ask(Descriptor descriptor, DWORD question, GUID* subject, Result& result) {
  DWORD bytes = 0;
  WSAIoctl(descriptor, question, subject, subject != nullptr ? sizeof(GUID) : 0, &result, sizeof result,
           &bytes, nullptr, nullptr);
  return bytes;
}

}  // namespace

void start() {
  WSADATA about;
  [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &about);
}

Descriptor open() {
  start();
  const Descriptor descriptor =
      WSASocketW(AF_INET, SOCK_DGRAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
  u_long on = 1;
  ioctlsocket(descriptor, static_cast<long>(FIONBIO), &on);
  return descriptor;
}

void close(Descriptor descriptor) { closesocket(descriptor); }

std::error_code last_error() { return {WSAGetLastError(), std::system_category()}; }

bool send(Descriptor descriptor, const Route& route, std::span<char> bytes) {
  PacketHeaders headers(bytes);
  headers.remote.sin_family = AF_INET;
  headers.remote.sin_port = static_cast<u_short>(route.remote_port);
  headers.remote.sin_addr.s_addr = route.remote_ip;
  headers.note.header = {sizeof headers.note, IPPROTO_IP, IP_PKTINFO};
  headers.note.local.ipi_addr.s_addr = route.local_ip;
  DWORD sent = 0;
  if (WSASendMsg(descriptor, &headers.header, 0, &sent, nullptr, nullptr) == 0) return true;
  // A datagram may have come to an address that cannot be answered from, such as one for broadcasts.
  headers.header.Control = {};
  return WSASendMsg(descriptor, &headers.header, 0, &sent, nullptr, nullptr) == 0;
}

std::optional<std::size_t> receive(Descriptor descriptor, std::span<char> buffer, Route& route) {
  thread_local LPFN_WSARECVMSG receive_message = nullptr;  // the same for all of these sockets
  if (GUID name = WSAID_WSARECVMSG; receive_message == nullptr)
    ask(descriptor, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, receive_message);
  if (receive_message == nullptr) return std::nullopt;
  PacketHeaders headers(buffer);
  DWORD size = 0;
  if (receive_message(descriptor, &headers.header, &size, nullptr, nullptr) != 0) {
    // These report ICMP or a long datagram, which anyone can send, and must not hide the datagrams behind
    // them.
    const int reason = WSAGetLastError();
    const bool is_passing = reason == WSAECONNRESET || reason == WSAENETRESET || reason == WSAEMSGSIZE;
    return is_passing ? std::optional<std::size_t>(0) : std::nullopt;
  }
  route = {headers.remote.sin_addr.s_addr, headers.remote.sin_port, headers.note.local.ipi_addr.s_addr};
  return size;
}

void wait(Descriptor descriptor, int milliseconds) {
  WSAPOLLFD wanted{descriptor, POLLRDNORM, 0};
  WSAPoll(&wanted, 1, milliseconds);
}

std::vector<Interface> interfaces(Descriptor descriptor) {
  std::array<INTERFACE_INFO, 64> all{};
  const std::size_t count = ask(descriptor, SIO_GET_INTERFACE_LIST, nullptr, all) / sizeof(INTERFACE_INFO);
  std::vector<Interface> found;
  for (const INTERFACE_INFO& one : std::span(all).first(count)) {
    found.push_back({one.iiAddress.AddressIn.sin_addr.s_addr, one.iiNetmask.AddressIn.sin_addr.s_addr,
                     (one.iiFlags & IFF_BROADCAST) != 0 && (one.iiFlags & IFF_LOOPBACK) == 0});
  }
  return found;
}

}  // namespace muster::net::system_socket
