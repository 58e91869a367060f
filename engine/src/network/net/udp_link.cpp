// Links over UDP. Each connection is a reliable stream inside a DTLS session, so its acknowledgements and its
// end are as hard to forge as its packets.
#include <chrono>
#include <thread>

#include "muster/core/error.hpp"

#include "network/net/dtls.hpp"
#include "network/net/limits.hpp"
#include "network/net/name_lookup.hpp"
#include "network/net/reliable_stream.hpp"
#include "network/net/udp_socket.hpp"
#include "simulation/core/wire.hpp"

namespace muster::net {
namespace {

/// What a host's link and a guest's have in common: the connections, once they have begun.
class UdpLink : public Link {
 public:
  void use_password(std::string_view password) override {
    if (context_) misuse({"a link takes its password before it is used"});
    context_.emplace(side_, std::string(password));
  }

  std::optional<LinkEvent> receive() override {
    if (events_.empty() && socket_) read_socket();
    if (events_.empty()) return std::nullopt;
    LinkEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
  }

  void send(PeerId peer, std::string_view bytes) override {
    if (ReliableStream* stream = stream_of(peer)) stream->send(bytes);
  }

  void close(PeerId peer) override {
    if (ReliableStream* stream = stream_of(peer)) stream->close();
    std::erase_if(events_, [&](const LinkEvent& event) { return event.peer == peer; });
  }

  bool idle() const override {
    return std::ranges::none_of(connections_,
                                [](const auto& entry) { return entry.second.stream != nullptr; });
  }

  void flush() override {
    for (auto entry = connections_.begin(); entry != connections_.end();)
      entry = serve(entry->first, entry->second) ? std::next(entry) : connections_.erase(entry);
  }

  void wait(double seconds) override {
    if (!events_.empty()) return;
    if (socket_) return socket_->wait(seconds);
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
  }

  double now() const override {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - made_).count();
  }

  double round_trip(PeerId peer) const override {
    const ReliableStream* stream = stream_of(peer);
    return stream != nullptr ? stream->round_trip() : 0;
  }

  Traffic traffic() const override { return traffic_; }

 protected:
  struct Connection {
    PeerId id;
    double since;
    std::unique_ptr<DtlsSession> dtls;
    std::unique_ptr<ReliableStream> stream = {};  // once the session is secure
  };

  UdpLink(DtlsContext::Side side, std::size_t longest_packet)
      : side_(side), longest_packet_(longest_packet) {}

  virtual void on_new_sender(const UdpSocket::Datagram& /*datagram*/) {}

  std::unique_ptr<DtlsSession> new_session() {
    return std::make_unique<DtlsSession>(context_ ? *context_ : context_.emplace(side_, ""));
  }

  void begin(const Route& route, std::unique_ptr<DtlsSession> dtls) {
    serve(route, connections_.emplace(route, Connection{++last_id_, now(), std::move(dtls)}).first->second);
  }

  /// Sends what is due. Returns false, having reported it, if the connection is at its end.
  bool serve(const Route& route, Connection& connection) {
    DtlsSession& dtls = *connection.dtls;
    ReliableStream* const stream = connection.stream.get();
    if (stream == nullptr) {
      dtls.advance();
      socket_->send(route, dtls.take_output());
      if (dtls.refusal()) events_.push_back({LinkEvent::Kind::refused, connection.id, *dtls.refusal()});
      return dtls.stage() != DtlsSession::Stage::failed && now() - connection.since < connect_timeout;
    }
    if (dtls.stage() == DtlsSession::Stage::failed) stream->abort();
    while (const std::optional<std::string> datagram = stream->next_datagram(now())) {
      dtls.send(*datagram);
      socket_->send(route, dtls.take_output());
    }
    if (stream->state() == ReliableStream::State::open) return true;
    const bool lost = stream->state() == ReliableStream::State::lost;
    if (!stream->closing())
      events_.push_back({lost ? LinkEvent::Kind::lost : LinkEvent::Kind::closed, connection.id});
    return false;
  }

  Traffic traffic_;
  std::optional<UdpSocket> socket_;
  std::optional<DtlsContext> context_;
  std::map<Route, Connection> connections_;

 private:
  ReliableStream* stream_of(PeerId peer) const {
    const auto found =
        std::ranges::find(connections_, peer, [](const auto& entry) { return entry.second.id; });
    return found != connections_.end() ? found->second.stream.get() : nullptr;
  }

  void read_socket() {
    constexpr int most_datagrams = 1024;  // so that a flood cannot stall the game
    for (int count = 0; count < most_datagrams; ++count) {
      const std::optional<UdpSocket::Datagram> datagram = socket_->receive();
      if (!datagram) break;
      const auto found = connections_.find(datagram->route);
      if (found == connections_.end()) {
        on_new_sender(*datagram);
      } else if (on_datagram(found->second, *datagram); !serve(found->first, found->second)) {
        connections_.erase(found);
      }
    }
    for (auto& [route, connection] : connections_) {
      if (connection.stream) connection.stream->check_timeouts(now());
    }
  }

  void on_datagram(Connection& connection, const UdpSocket::Datagram& datagram) {
    connection.dtls->receive(datagram.bytes, [&](std::string_view bytes) {
      if (connection.stream) connection.stream->take(bytes, now());
    });
    socket_->send(datagram.route, connection.dtls->take_output());
    if (connection.stream) {
      while (std::optional<std::string> packet = connection.stream->next_packet())
        events_.push_back({LinkEvent::Kind::packet, connection.id, std::move(*packet)});
    } else if (connection.dtls->stage() == DtlsSession::Stage::secure) {
      connection.stream = std::make_unique<ReliableStream>(longest_packet_, now());
      events_.push_back({LinkEvent::Kind::connected, connection.id});
    }
  }

  DtlsContext::Side side_;
  std::size_t longest_packet_;
  std::deque<LinkEvent> events_;
  PeerId last_id_ = 0;
  std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

class ListeningLink final : public UdpLink {
 public:
  // A packet that is a little too long is let in, so that its sender is told.
  explicit ListeningLink(Address& address) : UdpLink(DtlsContext::Side::host, 4 * max_guest_packet_bytes) {
    address.port = socket_.emplace(NameLookup(address).result(), traffic_).port();
  }

  void dial() override { misuse({"a link that listens cannot dial"}); }
  bool is_public() const override { return !socket_->is_loopback(); }

 private:
  struct Handshake {
    double at;
    std::uint32_t ip;
  };

  void on_new_sender(const UdpSocket::Datagram& datagram) override {
    const Route& route = datagram.route;
    if (!has_room_for(route.remote_ip)) return;
    if (!listener_) listener_ = new_session();
    if (!listener_->listen(datagram.bytes,
                           WireWriter().number(route.remote_ip).number(route.remote_port).bytes))
      return socket_->send(route, listener_->take_output());
    recent_.push_back({now(), route.remote_ip});
    begin(route, std::move(listener_));
  }

  /// Each handshake may be a guess at the password. One address cannot use up everyone's share.
  bool has_room_for(std::uint32_t ip) {
    constexpr double remembered_seconds = 24;
    constexpr std::size_t most_in_all = 8 * max_peers;
    while (!recent_.empty() && now() - recent_.front().at > remembered_seconds) recent_.pop_front();
    const auto connected =
        std::ranges::count(connections_, ip, [](const auto& one) { return one.first.remote_ip; });
    return std::max(recent_.size(), connections_.size()) < most_in_all &&
           std::max(connected, std::ranges::count(recent_, ip, &Handshake::ip)) <
               std::ptrdiff_t{max_peers} + 16;
  }

  std::unique_ptr<DtlsSession> listener_;
  std::deque<Handshake> recent_;
};

class ConnectingLink final : public UdpLink {
 public:
  explicit ConnectingLink(const Address& host)
      : UdpLink(DtlsContext::Side::guest, max_host_packet_bytes), host_(host) {}

  void dial() override {
    // A handshake that is under way retransmits by itself, and on a slow line takes longer than the time
    // between dials.
    if (idle() && !connections_.empty()) return;
    // Most names are resolved at once. For the others, a later `dial` finds the result.
    if (!host_.is_done(std::chrono::milliseconds(10))) return;
    for (auto& [route, connection] : connections_) {
      close(connection.id);
      connection.stream->abort();
    }
    flush();
    // From a new port, so that the host does not take it for the last connection.
    const std::optional<Route> route = socket_.emplace(Address{}, traffic_).connect(host_.result());
    if (route) begin(*route, new_session());
  }

 private:
  NameLookup host_;
};

}  // namespace

std::unique_ptr<Link> listen(Address& address) { return std::make_unique<ListeningLink>(address); }

std::unique_ptr<Link> link_to(const Address& host) { return std::make_unique<ConnectingLink>(host); }

}  // namespace muster::net
