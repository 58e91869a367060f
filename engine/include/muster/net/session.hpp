// One end of a lockstep game. The host decides which commands each tick has and runs it first; guests run the
// same ticks after it, and compare hashes.
#pragma once

#include "muster/net/link.hpp"
#include "muster/scene/game.hpp"

namespace muster::net {

class SessionImpl;

/// A guest's state has differed from the host's. The saves are of the states after that tick.
struct Desync {
  std::uint64_t tick =
      0;  ///< The first whose checksums differ. In a large world it can be 63 after the cause.
  std::string guest_name;
  std::string host_save;   ///< Empty if the host had none to give.
  std::string guest_save;  ///< Empty on the host.
};

/// What a Host and a Guest share. Call `poll` several times a second, whatever else goes on, and run ticks
/// only like this:
///
///     while (session.prepare_tick()) { game.tick(); session.confirm_tick(); }
///
/// The session intercepts the commands that are sent to the game, and its script. The game must outlive it.
class Session {
 public:
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session();

  /// Receives and sends. Nothing that a peer does makes it throw. A guest's throws InputError if the host's
  /// name cannot be found.
  void poll();

  /// How many ticks could run without hearing more from the other peers.
  std::uint64_t ticks_ready() const;

  /// Queues the next tick's commands in the game, or returns false if that tick cannot run yet.
  bool prepare_tick();

  /// Call it after the tick. The host records the state's hash, and a guest compares its own with the host's.
  void confirm_tick();

  /// In the lobby: asks for a free seat or, with none, to be a spectator.
  void sit(std::optional<std::uint32_t> seat);

  /// In the lobby, for a guest: sets its `Peer::ready`.
  void set_ready(bool ready);

  /// Sends a line of chat to everyone, this peer too. Throws InputError unless it is one line of UTF-8, of at
  /// most `ChatLine::most_bytes`. The host passes on ten of a peer's lines at once, and then one a second.
  void say(std::string_view text);

  /// Leaves the game. Go on polling until `has_left`, or the others may take it for a lost connection.
  void leave();

  /// Whether the game is over for this peer, and its connections have closed.
  bool has_left() const;

  /// Who is in the game, and whether it has started.
  const Party& party() const;

  /// The link that it was given, for its clock, its traffic and `wait`.
  Link& link() const;

  /// Returns and clears the messages for the player, such as who has joined or left.
  std::vector<std::string> take_news();

  /// Returns and clears the desyncs that have been found.
  std::vector<Desync> take_desyncs();

 protected:
  explicit Session(std::unique_ptr<SessionImpl> impl);
  SessionImpl& impl() const { return *impl_; }

 private:
  std::unique_ptr<SessionImpl> impl_;
};

/// Throws InputError, naming `place`, unless a player's name is one line of UTF-8, of at most 32 bytes.
void check_name(std::string_view name, std::string_view place);

}  // namespace muster::net
