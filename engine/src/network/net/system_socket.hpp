// The calls for sockets that differ between Windows and the other systems.
#pragma once

#include <span>
#include <system_error>
#include <vector>

#if defined(_WIN32)
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <sys/socket.h>
#endif

#include "network/net/udp_socket.hpp"

namespace muster::net::system_socket {

#if defined(_WIN32)
using Descriptor = SOCKET;
#else
using Descriptor = int;
#endif

/// Before any other call to the system's sockets.
void start();

/// A UDP socket that never blocks. If that fails, so does every use of it.
Descriptor open();
void close(Descriptor descriptor);

/// Of the call that has just failed.
std::error_code last_error();

/// A machine that has several addresses must answer from the one that the guest sent to, or the guest's
/// socket drops the answer. So these two name the local address of each datagram.
bool send(Descriptor descriptor, const Route& route, std::span<char> bytes);

/// Empty if none is waiting. A datagram longer than `buffer` is cut, or comes as one of no bytes, as do
/// errors.
std::optional<std::size_t> receive(Descriptor descriptor, std::span<char> buffer, Route& route);

void wait(Descriptor descriptor, int milliseconds);

struct Interface {
  std::uint32_t ip = 0;
  std::uint32_t mask = 0;
  bool can_broadcast = false;
};

std::vector<Interface> interfaces(Descriptor descriptor);

}  // namespace muster::net::system_socket
