// The base of HostImpl and GuestImpl, to which a Session forwards. It intercepts this peer's own commands.
#pragma once

#include <deque>

#include "muster/net/session.hpp"

#include "network/net/command_filter.hpp"

namespace muster::net {

class SessionImpl {
 public:
  SessionImpl(const SessionImpl&) = delete;
  SessionImpl& operator=(const SessionImpl&) = delete;
  virtual ~SessionImpl() { set_game(nullptr); }

  // As in Session.
  virtual void poll() = 0;
  virtual std::uint64_t ticks_ready() const = 0;
  virtual bool prepare_tick() = 0;
  virtual void confirm_tick() = 0;
  virtual void sit(std::optional<std::uint32_t> seat) = 0;
  virtual void set_ready(bool ready) = 0;
  virtual void say(std::string text) = 0;
  virtual void leave() = 0;
  Link& link() const { return *link_; }

 protected:
  explicit SessionImpl(std::unique_ptr<Link> link) : link_(std::move(link)) {}

  /// Intercepts the commands that are sent to this game, and no longer those of the previous one. May be
  /// null.
  void set_game(Game* game);

  /// Submits the script's commands for the ticks before `horizon`.
  void submit_script(std::uint64_t horizon);

  /// Adds the script's refused commands to the game's rejections, once their tick is the next to run.
  void report_refusals();

  /// Calls `handle` with the link's events. The number is limited, so that a flood cannot stall the game.
  void receive(FunctionRef<void(const LinkEvent&)> handle);

  void add_to_chat(ChatLine line);

  /// Takes one of this peer's own commands, which has passed its filter, to the host.
  virtual void submit(Command command) = 0;

  Game* game_ = nullptr;
  Party party_;
  std::vector<std::string> news_;
  std::vector<Desync> desyncs_;

 private:
  friend class Session;

  void intercept(Command command);

  std::unique_ptr<Link> link_;
  std::deque<Command> script_;
  std::deque<Rejection> refused_;
  CommandFilter script_filter_;
  CommandFilter live_filter_;
};

}  // namespace muster::net
