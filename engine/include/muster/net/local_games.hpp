// Games on the local network. A host that wants to be found broadcasts a short note once a second. Nothing
// answers it, and those who look for games send nothing.
#pragma once

#include "muster/net/link.hpp"
#include "muster/scene/seats.hpp"

namespace muster::net {

class UdpSocket;

/// The UDP port that the notes go to.
inline constexpr std::uint16_t listing_port = 47'771;

/// Lists a game for as long as it is told of it.
class GameAnnouncer {
 public:
  /// `hosted` is where the game listens, in numbers. The notes go only to the networks that can reach that.
  /// `program` is the one given to `origin_of`. Throws std::system_error if no socket opens.
  GameAnnouncer(const Address& hosted, std::string program, std::uint16_t port = listing_port);
  ~GameAnnouncer();

  /// Call it often, with a clock in seconds. It sends once a second, and fills in the game's address.
  void announce(ListedGame game, double now);

 private:
  Address hosted_;
  std::string program_;
  std::uint16_t port_;
  Traffic traffic_;
  std::unique_ptr<UdpSocket> socket_;
  double next_at_ = 0;
};

/// Listens for the games of one program and version. Several on one machine can listen at once.
class GameFinder {
 public:
  static constexpr std::size_t most_games = 64;

  /// Throws std::system_error if it cannot listen there.
  explicit GameFinder(std::string program, const Address& own = {"", listing_port});
  ~GameFinder();

  /// Call it often, with a clock in seconds. Returns those heard of in the last three, the first found first.
  std::vector<ListedGame> games(double now);

  /// The one that it listens on.
  std::uint16_t port() const;

 private:
  struct Heard {
    ListedGame game;
    double at = 0;
  };

  std::string program_;
  Traffic traffic_;
  std::unique_ptr<UdpSocket> socket_;
  std::vector<Heard> heard_;
};

}  // namespace muster::net
