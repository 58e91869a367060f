// Real links on loopback, with someone on the line between them.
#include <functional>

#include "network/net/dtls.hpp"
#include "network/net/limits.hpp"
#include "network/net/udp_socket.hpp"
#include "support/errors.hpp"

namespace lockstep_test::links {
namespace {

using namespace muster;
using namespace muster::net;
using support::mentions;
using Kind = LinkEvent::Kind;

class UdpLinks : public testing::Test {
 protected:
  void call(std::string_view host_password, std::string_view guest_password) {
    host->use_password(host_password);
    guest->use_password(guest_password);
    guest->dial();
    run_until([&] { return !at_guest.empty(); });
  }

  void run_until(FunctionRef<bool()> done) {
    for (const double end = host->now() + 30; !done(); host->wait(0.001)) {
      ASSERT_LT(host->now(), end);
      while (const auto datagram = guest_side.receive()) {
        to_guest = datagram->route;
        pass(host_side, to_host, datagram->bytes);
      }
      while (const auto datagram = host_side.receive()) pass(guest_side, to_guest, datagram->bytes);
      for (const auto& [link, events] : {std::pair{host.get(), &at_host}, {guest.get(), &at_guest}}) {
        while (std::optional<LinkEvent> event = link->receive()) events->push_back(*event);
        link->flush();
      }
    }
  }

  void pass(UdpSocket& socket, const Route& route, const std::string& bytes) {
    recording += bytes;
    for (const std::string& forged : forgeries_of(bytes)) socket.send(route, forged);
    socket.send(route, bytes);
  }

  /// Each way, and expects nothing else to be heard.
  void exchange(const std::string& from_host, const std::string& from_guest) {
    const std::size_t before = at_host.size();
    host->send(at_host.at(0).peer, from_host);
    guest->send(at_guest.at(0).peer, from_guest);
    run_until([&] { return at_host.size() > before && at_guest.size() > before; });
    EXPECT_TRUE(at_guest.back().bytes == from_host);
    EXPECT_TRUE(at_host.back().bytes == from_guest);
    EXPECT_EQ(at_host.size() + at_guest.size(), 2 * before + 2);
  }

  Address address{"127.0.0.1"};
  std::unique_ptr<Link> host = net::listen(address);
  Traffic traffic;
  UdpSocket guest_side{{"127.0.0.1"}, traffic};
  UdpSocket host_side{{"127.0.0.1"}, traffic};
  Route to_host = host_side.connect(address).value();
  Route to_guest;
  std::unique_ptr<Link> guest = link_to({"127.0.0.1", guest_side.port()});
  std::vector<LinkEvent> at_host;
  std::vector<LinkEvent> at_guest;
  std::string recording;
  std::function<std::vector<std::string>(const std::string&)> forgeries_of =
      [](const std::string& /*bytes*/) { return std::vector<std::string>(); };
};

TEST_F(UdpLinks, CarryPacketsThatCannotBeReadOnTheWay) {
  call("acorn", "acorn");
  exchange(std::string(500'000, 'h'), std::string(1000, 'g'));
  for (const char* text : {"acorn", "hhhhhh", "gggggg"}) EXPECT_EQ(recording.find(text), std::string::npos);
  guest->close(at_guest[0].peer);
  run_until([&] { return guest->idle() && host->idle(); });
  EXPECT_EQ(at_host.back().kind, Kind::closed);
}

TEST_F(UdpLinks, TakeNoNoticeOfChangedCutOrReplayedDatagrams) {
  constexpr std::size_t header_bytes = 13;
  call("", "");
  exchange("one", "two");
  const std::string earlier = recording.substr(0, UdpSocket::max_datagram_bytes);
  forgeries_of = [&](const std::string& bytes) {
    std::vector<std::string> forgeries{earlier,
                                       std::string("\x15\xfe\xfd\0\0\0\0\0\0\1\0\0\x02\x02\x28", 15)};
    for (std::size_t place = 0; place < bytes.size(); ++place) {
      forgeries.emplace_back(bytes)[place] ^= 1;
      if (place < header_bytes) continue;
      std::string& cut = forgeries.emplace_back(bytes.substr(0, place));
      cut[header_bytes - 1] = static_cast<char>(place - header_bytes);
      // And inside a record of a version that does not exist.
      if (place == header_bytes + 1)
        forgeries.push_back(std::string("\x17\0\0\0\1\0\0\0\0\1\0\0\x0e", 13) + cut);
    }
    forgeries.push_back(bytes);
    return forgeries;
  };
  for (int round = 0; round < 3; ++round) exchange("three", "four");
}

TEST_F(UdpLinks, BothEndsAreToldOfAWrongPassword) {
  call("acorn", "Acorn");
  for (const LinkEvent& event : {at_guest.at(0), at_host.at(0)}) {
    EXPECT_EQ(event.kind, Kind::refused);
    EXPECT_TRUE(mentions(event.bytes, {"password is wrong"}));
  }
}

TEST_F(UdpLinks, AGuestWithAPasswordJoinsNoHostThatLacksIt) {
  call("", "acorn");
  EXPECT_TRUE(mentions(at_guest.at(0).bytes, {"has no password"}));
  EXPECT_TRUE(at_host.empty());
}

TEST_F(UdpLinks, OneAddressGetsOnlySoManyHandshakes) {
  std::vector<std::unique_ptr<Link>> callers;
  while (callers.size() < 2 * max_peers) callers.emplace_back(link_to(address))->dial();
  for (int round = 0; round < 20; ++round) {
    while (std::optional<LinkEvent> event = host->receive()) at_host.push_back(*event);
    for (const auto& caller : callers) caller->receive();
    host->wait(0.001);
  }
  EXPECT_EQ(at_host.size(), 64U);
}

TEST(Dtls, AHandshakeIsOneGuessAndOnlyForWhoeverHasItsCookie) {
  const auto ignore = [](std::string_view /*bytes*/) {};
  DtlsContext hosts(DtlsContext::Side::host, "");
  DtlsContext guests(DtlsContext::Side::guest, "");
  for (const bool guessing : {false, true}) {
    DtlsSession host(hosts);
    DtlsSession guest(guests);
    guest.advance();
    EXPECT_FALSE(host.listen(guest.take_output(), "here"));
    guest.receive(host.take_output(), ignore);
    const std::string hello = guest.take_output();
    EXPECT_FALSE(host.listen(hello, "elsewhere"));
    EXPECT_LT(host.take_output().size(), hello.size());
    ASSERT_TRUE(host.listen(hello, "here"));
    host.advance();
    guest.receive(host.take_output(), ignore);

    const std::string right = guest.take_output();
    std::string wrong = right;
    wrong.back() ^= 1;
    host.receive(guessing ? wrong + right : right, ignore);
    EXPECT_EQ(host.stage(), guessing ? DtlsSession::Stage::failed : DtlsSession::Stage::secure);
  }
}

}  // namespace
}  // namespace lockstep_test::links
