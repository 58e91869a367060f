#include "app/relay.hpp"

#include <array>
#include <map>
#include <random>
#include <system_error>

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "muster/net/link.hpp"

namespace app_test {
namespace {

sockaddr_in on_loopback(std::uint16_t port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}}; }

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

namespace net = muster::net;

void pass_on(const net::LinkEvent& event, net::Link& to) {
  constexpr net::PeerId only_peer = 1;
  if (event.kind == net::LinkEvent::Kind::packet) to.send(only_peer, event.bytes);
  if (event.kind == net::LinkEvent::Kind::closed) to.close(only_peer);
}

struct Datagram {
  sockaddr_in to;
  std::string bytes;
};

}  // namespace

Relay::Relay(std::uint16_t host_port, Faults faults)
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in own = on_loopback(0);
  socklen_t size = sizeof own;
  if (bind(socket_, generic(own), size) != 0 || getsockname(socket_, generic(own), &size) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot open the relay");
  port_ = ntohs(own.sin_port);
  thread_ =
      std::jthread([this, host_port, faults](const std::stop_token& stop) { run(stop, host_port, faults); });
}

Relay::~Relay() {
  thread_ = {};
  close(socket_);
}

void Relay::run(const std::stop_token& stop, std::uint16_t host_port, const Faults& faults) {
  using Clock = std::chrono::steady_clock;
  constexpr std::uint64_t headers = 28;
  const sockaddr_in host = on_loopback(host_port);
  sockaddr_in guest{};
  std::mt19937 random(1);
  std::multimap<Clock::time_point, Datagram> on_the_way;
  std::array<char, 4096> buffer{};
  while (!stop.stop_requested()) {
    for (; !on_the_way.empty() && on_the_way.begin()->first <= Clock::now();
         on_the_way.erase(on_the_way.begin())) {
      Datagram& due = on_the_way.begin()->second;
      sendto(socket_, due.bytes.data(), due.bytes.size(), 0, generic(due.to), sizeof due.to);
    }
    if (pollfd wanted{socket_, POLLIN, 0}; poll(&wanted, 1, 2) <= 0) continue;
    sockaddr_in from{};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(socket_, buffer.data(), buffer.size(), 0, generic(from), &from_size);
    if (size < 0) continue;
    std::string bytes(buffer.data(), static_cast<std::size_t>(size));
    bytes_ += bytes.size() + headers;
    longest_ = std::max<std::uint64_t>(longest_, bytes.size() + headers);
    const bool from_host = from.sin_port == host.sin_port;
    if (!from_host) guest = from;
    if (std::bernoulli_distribution(faults.loss)(random)) {
      ++lost_;
      continue;
    }
    const std::chrono::milliseconds delay(
        faults.delay_ms + std::uniform_int_distribution(-faults.jitter_ms, faults.jitter_ms)(random));
    on_the_way.emplace(Clock::now() + delay, Datagram{from_host ? guest : host, std::move(bytes)});
  }
}

Forger::Forger(std::uint16_t host_port, std::string word, std::string forged) {
  thread_ = std::jthread([guest = net::listen(address_), host = net::link_to({"127.0.0.1", host_port}),
                          word = std::move(word), forged = std::move(forged)](const std::stop_token& stop) {
    for (; !stop.stop_requested(); host->wait(0.002)) {
      while (const std::optional<net::LinkEvent> event = guest->receive()) {
        if (event->kind == net::LinkEvent::Kind::connected) host->dial();
        pass_on(*event, *host);
      }
      while (std::optional<net::LinkEvent> event = host->receive()) {
        if (const std::size_t at = event->bytes.find(word); at != std::string::npos)
          event->bytes.replace(at, word.size(), forged);
        pass_on(*event, *guest);
      }
      guest->flush();
      host->flush();
    }
  });
}

}  // namespace app_test
