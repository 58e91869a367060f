#include "muster/net/local_games.hpp"

#include "muster/core/detail/shape.hpp"

#include "network/net/messages.hpp"
#include "network/net/udp_socket.hpp"

namespace muster::net {

GameAnnouncer::GameAnnouncer(const Address& hosted, std::string program, std::uint16_t port)
    : hosted_(hosted),
      program_(std::move(program)),
      port_(port),
      socket_(std::make_unique<UdpSocket>(Address{hosted.host, 0}, traffic_, UdpSocket::Use::broadcasts)) {}

GameAnnouncer::~GameAnnouncer() = default;

void GameAnnouncer::announce(ListedGame game, double now) {
  if (now < next_at_) return;
  next_at_ = now + 1;
  game.address = std::to_string(hosted_.port);
  socket_->broadcast(port_, packet_of(Announcement{program_, std::move(game)}));
}

GameFinder::GameFinder(std::string program, const Address& own)
    : program_(std::move(program)),
      socket_(std::make_unique<UdpSocket>(own, traffic_, UdpSocket::Use::broadcasts)) {}

GameFinder::~GameFinder() = default;

std::uint16_t GameFinder::port() const { return socket_->port(); }

std::vector<ListedGame> GameFinder::games(double now) {
  constexpr double seconds_kept = 3;
  constexpr int most_datagrams = 256;
  std::erase_if(heard_, [&](const Heard& one) { return now > one.at + seconds_kept; });
  for (int count = 0; count < most_datagrams; ++count) {
    const std::optional<UdpSocket::Datagram> datagram = socket_->receive();
    if (!datagram) break;
    std::optional<Announcement> note = read_announcement(datagram->bytes);
    Address sender{remote_address(datagram->route)};
    // The address is the sender's own, so that a note cannot send players to another machine.
    if (!note || note->program != program_ ||
        !parse_number(NumberType::u16, note->game.address, &sender.port))
      continue;
    note->game.address = sender.text();
    const auto known =
        std::ranges::find(heard_, note->game.address, [](const Heard& one) { return one.game.address; });
    if (known != heard_.end()) {
      *known = {std::move(note->game), now};
    } else if (heard_.size() < most_games) {
      heard_.push_back({std::move(note->game), now});
    }
  }
  std::vector<ListedGame> found(heard_.size());
  std::ranges::transform(heard_, found.begin(), &Heard::game);
  return found;
}

}  // namespace muster::net
