// Links on ENet: one channel of reliable packets.
#include <chrono>
#include <map>
#include <span>
#include <system_error>
#include <utility>

#include <enet/enet.h>
#include <enet/time.h>

#include "muster/config/json.hpp"
#include "muster/core/error.hpp"
#include "muster/net/limits.hpp"
#include "muster/net/link.hpp"

namespace muster::net {
namespace {

using EnetHost = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

constexpr enet_uint32 on_purpose = 1;  // ENet reports a timeout as a disconnection with 0

ENetAddress resolved(const Address& address) {
  ENetAddress found{ENET_HOST_ANY, address.port};
  if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0) {
    throw InputError(in_quotes(address.host), "is neither an IPv4 address nor a name that has one",
                     "check its spelling");
  }
  return found;
}

EnetHost open_socket(const ENetAddress* address, std::size_t peers, const std::string& failure) {
  EnetHost host(enet_initialize() == 0 ? enet_host_create(address, peers, 1, 0, 0) : nullptr,
                enet_host_destroy);
  if (!host) throw std::system_error(errno, std::generic_category(), failure);
  return host;
}

void give_up_after(ENetPeer& peer, double seconds) {
  const auto timeout = static_cast<enet_uint32>(seconds * 1000);
  enet_peer_timeout(&peer, 0, timeout, timeout);
}

/// ENet doubles its wait each time that a packet is lost again, and all later ones queue behind it. With one
/// in ten lost, a game would stand still for seconds. A trickle congests nothing, so it is repeated evenly.
void time_repeats(ENetPeer& peer) {
  constexpr enet_uint32 trickle_bytes = 2048;
  constexpr enet_uint32 shortest_first_wait_ms = 50;  // a peer answers once a frame
  constexpr enet_uint32 shortest_wait_ms = 200;
  if (peer.state != ENET_PEER_STATE_CONNECTED || peer.reliableDataInTransit > trickle_bytes) return;
  const enet_uint32 wait = std::max(peer.roundTripTime + 3 * peer.roundTripTimeVariance, shortest_wait_ms);
  ENetList* const sent = &peer.sentReliableCommands;
  for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent); node = enet_list_next(node)) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    command.roundTripTimeout = std::clamp(command.roundTripTimeout, shortest_first_wait_ms, wait);
    const enet_uint32 due = command.sentTime + command.roundTripTimeout;
    if (ENET_TIME_LESS(due, peer.nextTimeout)) peer.nextTimeout = due;
  }
}

class EnetLink final : public Link {
 public:
  EnetLink(EnetHost host, std::optional<ENetAddress> remote) : host_(std::move(host)), remote_(remote) {}

  void dial() override {
    if (!remote_) misuse({"a link that listens cannot dial"});
    open_.clear();
    enet_peer_disconnect_now(host_->peers, on_purpose);
    enet_host_connect(host_.get(), &*remote_, 1, 0);
  }

  // ENet fails on some datagrams that anyone can send, such as one that is too long. The next call goes on.
  std::optional<LinkEvent> receive() override {
    for (ENetEvent event; enet_host_service(host_.get(), &event, 0) > 0;) {
      if (std::optional<LinkEvent> news = translated(event)) return news;
    }
    count_traffic();
    return drop_a_silent_peer();
  }

  void send(PeerId peer, std::string_view bytes) override {
    const auto found = open_.find(peer);
    if (found == open_.end()) return;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    if (packet == nullptr) throw std::bad_alloc();
    // ENet has one limit for both directions, and it is meant for what comes in.
    const std::size_t limit = std::exchange(host_->maximumPacketSize, max_host_packet_bytes);
    if (enet_peer_send(found->second.peer, 0, packet) != 0) enet_packet_destroy(packet);
    host_->maximumPacketSize = limit;
  }

  void close(PeerId peer) override {
    const auto closed = open_.extract(peer);
    if (!closed) return;
    give_up_after(*closed.mapped().peer, longest_silence);
    enet_peer_disconnect_later(closed.mapped().peer, on_purpose);
  }

  bool idle() const override {
    return std::ranges::none_of(std::span(host_->peers, host_->peerCount),
                                [](const ENetPeer& peer) { return peer.state >= ENET_PEER_STATE_CONNECTED; });
  }

  void flush() override {
    enet_host_flush(host_.get());
    for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) time_repeats(peer);
  }

  void wait(double seconds) override {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(seconds * 1000));
  }

  double now() const override {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - made_).count();
  }

  double round_trip(PeerId peer) const override {
    const auto found = open_.find(peer);
    return found != open_.end() ? found->second.peer->roundTripTime / 1000.0 : 0;
  }

  Traffic traffic() const override { return traffic_; }

 private:
  struct Connection {
    ENetPeer* peer;
    double heard_at;
    enet_uint32 last_acknowledged = 0;
  };

  std::optional<LinkEvent> translated(const ENetEvent& event) {
    const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                             enet_packet_destroy);
    if (event.type == ENET_EVENT_TYPE_CONNECT) return accept(*event.peer);
    const auto found =
        std::ranges::find(open_, event.peer, [](const auto& entry) { return entry.second.peer; });
    if (found == open_.end()) return std::nullopt;
    const PeerId id = found->first;
    if (packet) {
      found->second.heard_at = now();
      return LinkEvent{LinkEvent::Kind::packet, id,
                       std::string(reinterpret_cast<const char*>(packet->data), packet->dataLength)};
    }
    open_.erase(found);
    return LinkEvent{event.data == on_purpose ? LinkEvent::Kind::closed : LinkEvent::Kind::lost, id};
  }

  LinkEvent accept(ENetPeer& peer) {
    // ENet's own limit can strike while other packets still get through, or twice too late.
    give_up_after(peer, 12 * longest_silence);
    // It takes jitter for congestion, and would narrow the window to one datagram.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    open_.emplace(++last_id_, Connection{&peer, now()});
    return {LinkEvent::Kind::connected, last_id_};
  }

  std::optional<LinkEvent> drop_a_silent_peer() {
    const double time = now();
    for (auto& [id, connection] : open_) {
      const enet_uint32 acknowledged = connection.peer->lastReceiveTime;
      if (std::exchange(connection.last_acknowledged, acknowledged) != acknowledged)
        connection.heard_at = time;
      if (time - connection.heard_at < longest_silence) continue;
      LinkEvent event{LinkEvent::Kind::lost, id};
      enet_peer_disconnect_now(connection.peer, 0);
      open_.erase(event.peer);
      return event;
    }
    return std::nullopt;
  }

  void count_traffic() {
    constexpr std::uint64_t headers = 28;
    traffic_.sent +=
        std::exchange(host_->totalSentData, 0) + headers * std::exchange(host_->totalSentPackets, 0);
    traffic_.received +=
        std::exchange(host_->totalReceivedData, 0) + headers * std::exchange(host_->totalReceivedPackets, 0);
  }

  EnetHost host_;
  std::optional<ENetAddress> remote_;
  std::map<PeerId, Connection> open_;
  PeerId last_id_ = 0;
  Traffic traffic_;
  std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

}  // namespace

std::unique_ptr<Link> listen(Address& address) {
  const ENetAddress own = resolved(address);
  // With room for callers, of whom one address cannot take all.
  EnetHost host = open_socket(&own, 3 * most_members, "cannot listen on " + address.text());
  host->duplicatePeers = most_members + most_members / 2;
  // A packet that is a little too long is let in, so that its sender is told.
  host->maximumPacketSize = 4 * max_guest_packet_bytes;
  host->maximumWaitingData = std::size_t{1} << 20U;
  address.port = host->address.port;
  return std::make_unique<EnetLink>(std::move(host), std::nullopt);
}

std::unique_ptr<Link> link_to(const Address& host) {
  const ENetAddress remote = resolved(host);
  EnetHost own = open_socket(nullptr, 1, "cannot open a socket");
  own->duplicatePeers = 0;  // so it turns every caller away
  own->maximumPacketSize = max_host_packet_bytes;
  own->maximumWaitingData = 2 * max_host_packet_bytes;
  return std::make_unique<EnetLink>(std::move(own), remote);
}

}  // namespace muster::net
