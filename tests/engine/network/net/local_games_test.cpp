#include "muster/net/local_games.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "network/net/udp_socket.hpp"

namespace muster::net::local_games_test {
namespace {

TEST(LocalGames, AreFoundByTheirOwnProgramAtTheSendersAddressUntilTheyFallSilent) {
  GameFinder finder("game 1", {"127.255.255.255", 0});
  GameFinder second("game 1", {"127.255.255.255", finder.port()});
  Traffic traffic;
  UdpSocket({"127.0.0.1", 0}, traffic, UdpSocket::Use::broadcasts)
      .broadcast(finder.port(), "MUSTERLN and then junk");
  ListedGame game{"forest", "Happy Forest", "Zoë", "10.1.2.3:9", 1, 2, true, false};
  GameAnnouncer({"127.0.0.1", 1111}, "game 2", finder.port()).announce(game, 0);
  GameAnnouncer({"127.0.0.1", 7777}, "game 1", finder.port()).announce(game, 0);

  game.address = "127.0.0.1:7777";
  for (GameFinder* one : {&finder, &second}) {
    for (int wait = 0; wait < 3000 && one->games(10).empty(); ++wait)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    EXPECT_EQ(one->games(12), std::vector{game});
    EXPECT_TRUE(one->games(14).empty());
  }
}

}  // namespace
}  // namespace muster::net::local_games_test
