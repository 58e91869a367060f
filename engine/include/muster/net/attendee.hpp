// What the host keeps of one member: how far they have come, their orders, and their budgets.
#pragma once

#include <deque>

#include "muster/net/gate.hpp"
#include "muster/net/messages.hpp"

namespace muster::net {

class Attendee {
 public:
  explicit Attendee(Visitor who) : visitor(std::move(who)) {}

  /// Their game starts at this tick.
  void open_at(std::uint64_t tick) { reached_ = horizon_ = tick; }

  // `present` is the host's next tick. These throw InputError for what no honest guest sends.
  void take(const Progress& progress, std::uint64_t present);
  Refusal take(const Order& order, const CommandTable& table, std::optional<std::uint32_t> seat,
               std::uint64_t present);

  void keep(Command command);

  /// Removes and returns the commands for this tick: the script's, and then the others.
  std::vector<Command> commands_for(std::uint64_t tick);

  /// Returns false once they have sent too many.
  bool count_packet() { return packets_.spend(); }

  /// `holding` says that the game has stood still for them. Returns false once it has for too long.
  bool pass_time(double seconds, bool holding);

  std::uint64_t reached() const { return reached_; }
  std::uint64_t horizon() const { return horizon_; }
  bool has_game() const { return has_game_; }
  bool awaited() const { return held_for_ > 1; }

  Visitor visitor;
  Token seat_secret{};
  bool late = false;     ///< Whether they came, or came back, after the start.
  bool in_play = false;  ///< Whether they have a seat, and have caught up enough to play from it.
  bool has_been_refused = false;
  double heard_at = 0;

 private:
  std::uint64_t reached_ = 0;
  std::uint64_t horizon_ = 0;
  bool has_game_ = false;
  std::deque<Command> timed_;
  std::vector<Command> live_;
  Gate timed_gate_;
  Gate live_gate_;
  Allowance packets_{4096};
  Allowance loading_time_{60};
  Allowance patience_{15};
  double held_for_ = 0;
};

}  // namespace muster::net
