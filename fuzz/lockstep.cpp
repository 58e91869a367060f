// Fuzzes a host and a guest with a stranger's packets, and the layers under them with the same bytes as
// datagrams. None may throw, and the host's other guest must stay.
#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"

#include "fuzz/input_format.hpp"
#include "fuzz/scenes.hpp"
#include "network/net/dtls.hpp"
#include "network/net/limits.hpp"
#include "network/net/messages.hpp"
#include "network/net/reliable_stream.hpp"

namespace fuzz {
namespace {

using namespace muster::net;

constexpr PeerId stranger = 1;
constexpr PeerId bystander = 2;

/// Delivers what it is given, and drops what is sent.
class FakeLink final : public Link {
 public:
  void give(PeerId peer, std::string packet) {
    events_.push_back({LinkEvent::Kind::packet, peer, std::move(packet)});
  }
  void connect(PeerId peer) { events_.push_back({LinkEvent::Kind::connected, peer}); }

  std::optional<LinkEvent> receive() override {
    if (events_.empty()) return std::nullopt;
    LinkEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
  }

  void dial() override {}
  void send(PeerId /*peer*/, std::string_view /*bytes*/) override {}
  void close(PeerId /*peer*/) override {}
  bool idle() const override { return false; }
  void flush() override { now_ += 0.05; }
  void wait(double /*seconds*/) override {}
  double now() const override { return now_; }
  double round_trip(PeerId /*peer*/) const override { return 0; }
  Traffic traffic() const override { return {}; }

 private:
  std::deque<LinkEvent> events_;
  double now_ = 0;
};

const ConfiguredScene& small_forest() {
  static const ConfiguredScene forest = [] {
    std::unique_ptr<Scene> scene = make_scene("forest");
    configure(*scene, {.assignments = {"match.players=2", "match.bots=[]", "match.other_bots='none'"}});
    Origin origin = origin_of(*scene, "forest", "fuzz");
    return ConfiguredScene{std::move(scene), std::move(origin)};
  }();
  return forest;
}

const Identity& own_identity() {
  static const Identity identity = identity_of(*small_forest().scene, "forest", "fuzz");
  return identity;
}

void play_on(Session& session, Game& game) {
  session.poll();
  for (int count = 0; count < 2 && session.prepare_tick(); ++count) {
    game.tick();
    session.confirm_tick();
  }
}

void feed_host(const std::vector<std::string_view>& packets, bool playing) {
  InlineExecutor executor;
  Game game(*small_forest().scene, executor);
  Host host(std::make_unique<FakeLink>(), game, small_forest().origin, {.real_time = true});
  auto& feed = static_cast<FakeLink&>(host.link());
  for (const PeerId peer : {stranger, bystander}) {
    feed.connect(peer);
    if (playing || peer == bystander) feed.give(peer, packet_of(Hello{own_identity(), {}, {}}));
  }
  host.poll();
  if (playing) host.start();
  for (const std::string_view packet : packets) {
    feed.give(stranger, std::string(packet));
    feed.give(bystander, packet_of(playing ? Progress{0, max_lead_ticks} : Progress{}));
    play_on(host, game);
  }
  if (std::ranges::count(host.party().members, bystander, &Peer::id) != 1)
    throw std::logic_error("one guest's packets have cost another its place");
}

void feed_guest(const std::vector<std::string_view>& packets, bool playing) {
  InlineExecutor executor;
  Game game(*small_forest().scene, executor);
  Guest guest(std::make_unique<FakeLink>(), own_identity(), {});
  auto& feed = static_cast<FakeLink&>(guest.link());
  feed.connect(stranger);
  if (playing) {
    feed.give(stranger, packet_of(Challenge{}));
    feed.give(stranger, packet_of(Roster{}));
    Opening opening;
    opening.hash = game.world().hash();
    feed.give(stranger, packet_of(opening));
    guest.poll();
    guest.take_opening();
    guest.follow(game, small_forest().origin);
  }
  for (const std::string_view packet : packets) {
    feed.give(stranger, std::string(packet));
    play_on(guest, game);
  }
  try {
    if (const std::optional<Opening> opening = guest.take_opening()) opening->settings.text();
  } catch (const InputError&) {
    return;
  }
}

void feed_stream(const std::vector<std::string_view>& datagrams) {
  ReliableStream stream(max_guest_packet_bytes, 0);
  stream.send(std::string(3000, 'a'));
  double now = 0;
  for (const std::string_view datagram : datagrams) {
    while (const std::optional<std::string> sent = stream.next_datagram(now += 0.01)) {
      if (sent->size() > ReliableStream::max_datagram_bytes) throw std::logic_error("a datagram is too long");
    }
    stream.take(datagram, now += 0.1);
    while (const std::optional<std::string> packet = stream.next_packet()) {
      if (packet->size() > max_guest_packet_bytes) throw std::logic_error("a packet is over its limit");
    }
  }
}

/// A stranger's datagrams arrive during an honest handshake, which they may spoil, or after it, when they
/// must change nothing.
void feed_dtls(const std::vector<std::string_view>& datagrams, bool secure) {
  static DtlsContext hosts(DtlsContext::Side::host, "");
  static DtlsContext guests(DtlsContext::Side::guest, "");
  const auto refuse = [](std::string_view /*bytes*/) { throw std::logic_error("a forgery was taken"); };
  DtlsSession host(hosts);
  DtlsSession guest(guests);
  for (const std::string_view datagram : datagrams) host.listen(datagram, "a stranger");
  host.take_output();
  for (guest.advance(); !host.listen(guest.take_output(), "a guest");)
    guest.receive(host.take_output(), refuse);
  host.advance();
  if (secure) {
    guest.receive(host.take_output(), refuse);
    host.receive(guest.take_output(), refuse);
    guest.receive(host.take_output(), refuse);
  }
  for (DtlsSession* session : {&host, &guest}) {
    for (const std::string_view datagram : datagrams) session->receive(datagram, refuse);
    if (secure != (session->stage() == DtlsSession::Stage::secure))
      throw std::logic_error("a stranger has made or broken a session");
  }
}

void try_packets(std::string_view input) {
  constexpr std::size_t most_packets = 16;
  std::vector<std::string_view> packets;
  while (packets.size() < most_packets) {
    const std::size_t end = input.find(packet_mark);
    packets.push_back(input.substr(0, end));
    if (end == std::string_view::npos) break;
    input.remove_prefix(end + packet_mark.size());
  }
  for (const bool playing : {false, true}) {
    feed_host(packets, playing);
    feed_guest(packets, playing);
    feed_dtls(packets, playing);
  }
  feed_stream(packets);
}

}  // namespace
}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::try_packets({reinterpret_cast<const char*>(data), size});
  return 0;
}
