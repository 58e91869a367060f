// One end of a lockstep game. The host decides which commands each tick has and runs it first; guests run the
// same ticks after it, and compare hashes.
#pragma once

#include <deque>

#include "muster/net/gate.hpp"
#include "muster/net/link.hpp"
#include "muster/net/messages.hpp"
#include "muster/scene/game.hpp"

namespace muster::net {

/// The saves of the states after the first tick whose hashes differ. Only the guest has both.
struct Desync {
  std::uint64_t tick = 0;
  std::string guest_name;
  std::string host_save;  ///< Empty if the host had none to give.
  std::string guest_save;
};

/// Call `poll` several times a second, whatever else goes on, and run ticks only thus:
///
///     while (session.prepare_tick()) { game.tick(); session.confirm_tick(); }
///
/// What is sent to the game, and its script, go by way of the session, which must not outlive it.
class Session {
 public:
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session();

  /// Receives and sends. Nothing that a peer does makes it throw, but a name that is not known does.
  virtual void poll() = 0;

  /// How many ticks could run without hearing more from the others.
  virtual std::uint64_t ticks_ready() const = 0;

  /// Queues the next tick's commands, or returns false if it cannot run yet.
  virtual bool prepare_tick() = 0;
  virtual void confirm_tick() = 0;

  /// In the lobby: asks for a free seat, or for none.
  virtual void sit(std::optional<std::uint32_t> seat) = 0;

  /// Tells the others. Go on polling until `has_left`, or they may never learn that it was meant.
  virtual void leave() = 0;
  bool has_left() const { return party_.phase == Party::Phase::over && link_->idle(); }

  const Party& party() const { return party_; }
  Link& link() const { return *link_; }

  /// Sentences for the player, on who came and went.
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }
  std::vector<Desync> take_desyncs() { return std::exchange(desyncs_, {}); }

 protected:
  explicit Session(std::unique_ptr<Link> link) : link_(std::move(link)) {}

  /// Takes over the game's commands. Null lets go of the last game.
  void take_game(Game* game);

  /// Passes on the script's commands for the ticks before `horizon`.
  void release_script(std::uint64_t horizon);

  /// Lists those of them that were refused, once their tick is the next.
  void list_refusals();

  /// Hands `take` what has arrived, but not so much that a flood could keep the caller from its game.
  void receive(FunctionRef<void(const LinkEvent&)> take);

  /// For a command of this peer's that has passed its gate.
  virtual void order(Command command) = 0;

  Game* game_ = nullptr;
  Party party_;
  std::vector<std::string> news_;
  std::vector<Desync> desyncs_;

 private:
  void offer(Command command);

  std::unique_ptr<Link> link_;
  std::deque<Command> script_;
  std::deque<Rejection> refused_;
  Gate script_gate_;
  Gate live_gate_;
};

}  // namespace muster::net
