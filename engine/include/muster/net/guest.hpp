// A guest in a lockstep game: it connects to the host, runs the ticks that the host has run, and reconnects
// if the connection is lost.
#pragma once

#include <limits>

#include "muster/net/session.hpp"
#include "muster/persist/recording.hpp"

namespace muster::net {

/// The version of the network protocol. Two programs play together only if theirs are equal.
inline constexpr std::uint16_t protocol_version = 5;

/// What two programs must share to play together. The host turns away a guest whose identity differs.
struct Identity {
  std::uint16_t protocol = protocol_version;
  std::string program;  ///< Its name and version.
  std::string scene;
  std::uint64_t data = 0;  ///< A hash of the built-in data, the revision of the rules, and the systems.
};

/// `name` and `program` must be those that the host gave to `origin_of`. The scene's settings do not count.
Identity identity_of(const Scene& scene, std::string name, std::string program);

/// The host's settings, compressed for sending.
struct PackedSettings {
  /// Compresses them.
  static PackedSettings of(std::string_view text);

  /// The settings as TOML. Throws InputError.
  std::string text() const;

  std::string stored;      ///< The bytes that are sent.
  std::uint32_t size = 0;  ///< The length of the text.
};

/// What a guest makes its game from: a save or, if that is empty, the settings and the seed.
struct Opening {
  std::string save;
  PackedSettings settings;
  std::uint64_t seed = 0;
  std::uint64_t hash = 0;  ///< Of the world and the systems that the new game must have.
};

/// Joins a host's game. It has no game of its own until `take_opening` has given it one to make.
class Guest final : public Session {
 public:
  /// It connects as it is polled, and gives up after 10 seconds.
  Guest(std::unique_ptr<Link> link, Identity identity, PeerOptions self);

  /// Ask after each `poll`. If there is one, make a game from it, queue its script, and call `follow`. One
  /// comes when the match starts, and another after each reconnection.
  std::optional<Opening> take_opening();

  /// Runs the host's ticks in this game from now on. The previous game may be destroyed once this has
  /// returned. Throws InputError if the new game's state differs from the host's.
  void follow(Game& game, Origin origin);

  /// Leaves before running that tick. The host waits there, so a bot takes over at exactly that tick.
  void leave_at(std::uint64_t tick);

  /// Whether it has found a desync, and waits for the host's save. If it leaves now, its Desync lacks that.
  bool awaits_host_save() const;

  /// Why the game is over. Empty while it goes on, and if the host ended it or this guest left.
  const std::optional<std::string>& failure() const;
};

/// A jitter buffer for a guest that shows its game: it says how fast to run the ticks that have arrived.
///
/// Ticks come in bursts, some of them late. A guest that runs out falls further behind the host, and so has
/// more buffered the next time. What stays buffered for seconds is worked off by running a little faster.
class Pacer {
 public:
  /// Call it once a frame, with the frame's length. Returns the game seconds to run in a real second.
  float speed(float seconds, std::uint64_t ticks_ready, std::uint8_t host_speed,
              int tick_rate = ticks_per_second);

 private:
  float least_buffered_ = std::numeric_limits<float>::max();  // all in real seconds
  float measured_ = 0;
  float spare_ = 0;
};

}  // namespace muster::net
