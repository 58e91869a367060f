#include "muster/net/attendee.hpp"

#include "muster/core/time.hpp"
#include "muster/core/wire.hpp"

namespace muster::net {

void Attendee::take(const Progress& progress, std::uint64_t present) {
  if (progress.horizon == 0) return;
  if (progress.reached > present || progress.reached < reached_)
    refuse_as_damaged("a packet", "it claims a tick that its sender cannot be at");
  has_game_ = true;
  reached_ = progress.reached;
  horizon_ = std::max(horizon_, std::min(progress.horizon, reached_ + most_lead_ticks));
}

Refusal Attendee::take(const Order& order, const CommandTable& table, std::optional<std::uint32_t> seat,
                       std::uint64_t present) {
  std::optional<Command> command =
      read_move(table, order.text, order.timed ? std::nullopt : std::optional(present));
  if (!command) return std::string(not_a_move);
  if (command->tick >= present + most_lead_ticks) return "it is too far ahead";
  if (Refusal refusal = (order.timed ? timed_gate_ : live_gate_).admit(*command, seat)) return refusal;
  command->scripted = order.timed;
  if (command->tick < present)
    return in_play ? Refusal("the game has gone on without waiting for it") : Refusal();
  keep(std::move(*command));
  return {};
}

void Attendee::keep(Command command) {
  if (command.scripted) {
    timed_.push_back(std::move(command));
  } else {
    live_.push_back(std::move(command));
  }
}

std::vector<Command> Attendee::commands_for(std::uint64_t tick) {
  // Whoever runs the game at a quarter of its speed is waited for.
  constexpr double patience_a_tick = 4.0 / ticks_per_second;
  patience_.earn(patience_a_tick);
  packets_.earn(1);

  std::vector<Command> due;
  for (; !timed_.empty() && timed_.front().tick <= tick; timed_.pop_front())
    due.push_back(std::move(timed_.front()));
  due.insert(due.end(), live_.begin(), live_.end());
  live_.clear();
  return due;
}

bool Attendee::pass_time(double seconds, bool holding) {
  constexpr double packets_a_second = 50;
  packets_.earn(seconds * packets_a_second);
  held_for_ = holding ? held_for_ + seconds : 0;
  return !holding || (has_game_ ? patience_ : loading_time_).spend(seconds);
}

}  // namespace muster::net
