// What the host keeps for one peer: how far their game has run, their queued commands, and their rate limits.
#pragma once

#include <deque>

#include "network/net/command_filter.hpp"
#include "network/net/messages.hpp"

namespace muster::net {

class PeerState {
 public:
  explicit PeerState(PeerOptions given) : options(std::move(given)) {}

  /// Their game starts at this tick.
  void start_at(std::uint64_t tick) { reached_ = horizon_ = tick; }

  // `present` is the host's next tick. These throw InputError for what no honest guest sends.
  void on_progress(const Progress& progress, std::uint64_t present);
  void on_move_part(const MovePart& part);
  Refusal on_command(const PlayerCommand& message, const CommandTable& table,
                     std::optional<std::uint32_t> seat, std::uint64_t present);

  /// Holds a command that has passed its filter until its tick.
  void queue(Command command);

  /// Removes and returns the commands for this tick: the script's, and then the others.
  std::vector<Command> commands_for(std::uint64_t tick, int tick_rate);

  /// Returns false once they have sent too many packets.
  bool count_packet(const FromGuest& message) {
    return std::holds_alternative<MovePart>(message) ? part_bytes_.spend(move_part_bytes) : packets_.spend();
  }

  bool may_chat() { return chat_lines_.spend(); }

  /// `stalling` says that the game is waiting for them. Returns false once it has waited for too long.
  bool update_timers(double seconds, bool stalling);

  // As in their last Progress.
  std::uint64_t reached() const { return reached_; }
  std::uint64_t horizon() const { return horizon_; }

  /// Whether they have made their game from the Opening.
  bool has_game() const { return has_game_; }

  /// Whether the game has been waiting for them for over a second.
  bool awaited() const { return stalled_for_ > 1; }

  PeerOptions options;
  Token seat_secret{};
  bool late = false;              ///< Whether they joined, or rejoined, after the start.
  bool in_play = false;           ///< Whether they have a seat, and have caught up enough to play from it.
  bool has_been_refused = false;  ///< Only their first refused command is reported.
  double heard_at = 0;            ///< When their last packet came.

 private:
  std::uint64_t reached_ = 0;
  std::uint64_t horizon_ = 0;
  bool has_game_ = false;
  std::deque<Command> timed_;
  std::deque<Command> live_;
  CommandFilter timed_filter_;
  CommandFilter live_filter_;
  std::string long_move_;  // its parts so far
  Budget packets_{4096};
  Budget chat_lines_{10};

  // What both filters let through, with a script's moves sent as far ahead as they may be.
  Budget part_bytes_{2 * long_move_budget + max_lead_ticks * long_move_bytes_a_tick};
  Budget loading_time_{60};  // seconds that the game waits for them to open it
  Budget stall_time_{15};    // and after that
  double stalled_for_ = 0;
};

}  // namespace muster::net
