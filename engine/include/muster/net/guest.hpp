// A guest in a lockstep game: it calls the host, follows its ticks, and calls again if the line breaks.
#pragma once

#include "muster/net/session.hpp"
#include "muster/persist/recording.hpp"

namespace muster::net {

class Guest final : public Session {
 public:
  Guest(std::unique_ptr<Link> link, Identity identity, Visitor self);

  void poll() override;
  std::uint64_t ticks_ready() const override;
  bool prepare_tick() override;
  void confirm_tick() override;
  void sit(std::optional<std::uint32_t> seat) override { tell(Sit{seat}); }
  void leave() override;

  /// When there is one, make a game from it, queue its script, and call `follow`. One comes when the game
  /// starts, and another after each break in the connection.
  std::optional<Opening> take_opening() { return std::exchange(opening_, std::nullopt); }

  /// The last game may go once this has returned. Throws InputError if the new one is not as the host's.
  void follow(Game& game, Origin origin);

  /// Leaves before running that tick. The host waits there, so a bot takes over at that tick and no other.
  void leave_at(std::uint64_t tick) { last_tick_ = tick; }

  /// After a desync. To leave now would be to go without the host's state.
  bool awaits_evidence() const { return stage_ == Stage::strayed; }

  /// Why the game is over, unless the host ended it or this guest left.
  const std::optional<std::string>& failure() const { return failure_; }

 private:
  enum class Stage { calling, connected, introduced, admitted, opened, strayed, done };

  void order(Command command) override { tell(Order{command.scripted, command.text()}); }
  void tell(const FromGuest& message) { link().send(host_, packet_of(message)); }
  void enter(Stage stage);
  void hear(const LinkEvent& event);
  void take(FromHost message);
  void take_greeting(const Greeting& greeting);
  void take_roster(Roster roster);
  void take_turn(Turn turn);
  void watch_the_clock();
  void report_progress();
  void settle_desync(std::string host_save);
  void end(std::optional<std::string> failure);

  Identity identity_;
  Visitor self_;
  Origin origin_;
  PeerId host_ = 0;
  std::uint64_t match_ = 0;
  std::uint64_t last_tick_ = UINT64_MAX;
  Stage stage_ = Stage::calling;
  double stage_since_ = 0;
  double next_call_at_ = 0;
  std::optional<Opening> opening_;
  std::uint64_t opening_hash_ = 0;
  bool has_been_slow_ = false;
  bool following_ = false;  // whether `ticks_` are those of `game_`
  bool host_has_ended_ = false;
  std::deque<SealedTick> ticks_;
  std::size_t backlog_bytes_ = 0;
  Progress reported_;
  double reported_at_ = 0;
  Desync desync_;
  std::optional<std::string> failure_;
};

}  // namespace muster::net
