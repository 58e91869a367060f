#include "network/net/peer_state.hpp"

#include "simulation/core/wire.hpp"

namespace muster::net {

void PeerState::on_progress(const Progress& progress, std::uint64_t present) {
  if (progress.horizon == 0) return;
  if (progress.reached > present || progress.reached < reached_)
    refuse_as_damaged("a packet", "it claims a tick that its sender cannot be at");
  has_game_ = true;
  reached_ = progress.reached;
  horizon_ = std::max(horizon_, std::min(progress.horizon, reached_ + max_lead_ticks));
}

void PeerState::on_move_part(const MovePart& part) {
  long_move_ += part.text;
  if (long_move_.size() > max_move_bytes) refuse_as_damaged("a packet", "its move is too long");
}

Refusal PeerState::on_command(const PlayerCommand& message, const CommandTable& table,
                              std::optional<std::uint32_t> seat, std::uint64_t present) {
  std::optional<Command> command = read_move(table, std::exchange(long_move_, {}) + message.text,
                                             message.timed ? std::nullopt : std::optional(present));
  if (!command) return std::string(not_a_move);
  if (command->tick >= present + max_lead_ticks) return "it is too far ahead";
  if (Refusal refusal = (message.timed ? timed_filter_ : live_filter_).admit(*command, seat)) return refusal;
  command->scripted = message.timed;
  if (command->tick < present)
    return in_play ? Refusal("the game has gone on without waiting for it") : Refusal();
  queue(std::move(*command));
  return {};
}

void PeerState::queue(Command command) { (command.scripted ? timed_ : live_).push_back(std::move(command)); }

std::vector<Command> PeerState::commands_for(std::uint64_t tick, int tick_rate) {
  // A peer that manages a quarter of the game's speed never runs out of this budget.
  stall_time_.earn(4.0 / tick_rate);
  packets_.earn(1);
  part_bytes_.earn(2 * long_move_bytes_a_tick);

  std::vector<Command> due;
  for (; !timed_.empty() && timed_.front().tick <= tick; timed_.pop_front())
    due.push_back(std::move(timed_.front()));
  due.insert(due.end(), live_.begin(), live_.end());
  live_.clear();
  return due;
}

bool PeerState::update_timers(double seconds, bool stalling) {
  constexpr double packets_a_second = 50;
  packets_.earn(seconds * packets_a_second);
  chat_lines_.earn(seconds);
  stalled_for_ = stalling ? stalled_for_ + seconds : 0;
  return !stalling || (has_game_ ? stall_time_ : loading_time_).spend(seconds);
}

}  // namespace muster::net
