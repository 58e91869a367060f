// The host's ticks: when one may run, what it holds, and going back to one at which a guest strayed.
#include <fmt/core.h>

#include "muster/core/time.hpp"
#include "muster/core/wire.hpp"
#include "muster/net/host.hpp"
#include "muster/playback/save.hpp"

namespace muster::net {

bool Host::wants_real_time() const {
  return link().now() < expects_a_call_until_ || door_.has_callers() ||
         std::ranges::any_of(attendees_, [](const auto& entry) {
           const Attendee& attendee = entry.second;
           return attendee.visitor.real_time || (attendee.late && !attendee.has_game());
         });
}

bool Host::in_real_time() const { return latecomers_overdue_ || wants_real_time(); }

// At full speed, a spectator or a latecomer that was not waited for might never catch up.
bool Host::waits_for(PeerId peer, const Attendee& attendee) const {
  return peer != 0 && !(attendee.late && latecomers_overdue_) && (attendee.in_play || !in_real_time());
}

void Host::charge_latecomers(double seconds) {
  const bool at_full_speed = !wants_real_time();
  const bool holding = std::ranges::any_of(attendees_, [&](const auto& entry) {
    const Attendee& attendee = entry.second;
    return attendee.late && (attendee.in_play || at_full_speed) && attendee.horizon() <= game_->ticks_run();
  });
  latecomers_overdue_ = holding && (latecomers_overdue_ || !wait_for_latecomers_.spend(seconds));
}

std::uint64_t Host::ticks_ready() const {
  if (party_.phase != Party::Phase::playing) return 0;
  std::uint64_t horizon = UINT64_MAX;
  for (const auto& [peer, attendee] : attendees_) {
    if (waits_for(peer, attendee)) horizon = std::min(horizon, attendee.horizon());
  }
  return horizon - std::min(horizon, game_->ticks_run());
}

bool Host::prepare_tick() {
  if (ticks_ready() == 0) return false;
  const std::uint64_t tick = game_->ticks_run();
  release_script(tick + 1);
  list_refusals();
  hand_seats_over();

  // By seat, so that the order does not depend on who joined first.
  std::multimap<std::uint32_t, Command> moves;
  std::uint64_t oldest_unchecked = tick;
  for (auto& [peer, attendee] : attendees_) {
    if (peer != 0) oldest_unchecked = std::min(oldest_unchecked, attendee.reached());
    for (Command& command : attendee.commands_for(tick)) {
      if (attendee.in_play) moves.emplace(command.seat.value_or(0), std::move(command));
    }
  }
  for (auto& [seat, command] : moves) game_->queue(std::move(command));
  game_->each_command_due([&](const Command& command) { running_.commands.push_back(command.text()); });
  history_.note(*game_, oldest_unchecked);
  return true;
}

void Host::hand_seats_over() {
  if (game_->finished()) return;
  const std::uint64_t tick = game_->ticks_run();
  party_.seats = game_->scene().seats(game_->world());
  for (std::uint32_t seat = 0; seat < party_.seats.size(); ++seat) {
    bool taken = false;
    if (const Member* holder = party_.at(seat)) {
      Attendee& attendee = attendees_.at(holder->id);
      attendee.in_play = attendee.in_play || (attendee.has_game() && attendee.horizon() > tick);
      taken = attendee.in_play;
    }
    if (seat != shared_seat_ && taken != party_.seats[seat].bot.empty())
      game_->queue(game_->commands().make(tick, HandOver{seat, !taken}));
  }
}

void Host::confirm_tick() {
  // Latecomers may slow a game to the clock, as anyone may, but cost it only a second a minute beyond that.
  wait_for_latecomers_.earn((in_real_time() ? 1.0 / 60 : 1.0) / ticks_per_second);
  running_.hash = static_cast<std::uint32_t>(game_->world().hash());
  turn_.ticks.push_back(std::exchange(running_, {}));
  if (turn_.ticks.size() == most_ticks_a_turn) send_turn();
}

void Host::send_turn() {
  if (std::exchange(turn_.speed, party_.speed) == party_.speed && turn_.ticks.empty()) return;
  if (party_.phase == Party::Phase::lobby) return;
  const std::string packet = packet_of(turn_);
  for (const auto& [peer, attendee] : attendees_) link().send(peer, packet);
  turn_.ticks.clear();
  turn_sent_at_ = link().now();
}

void Host::inquire(PeerId peer, std::uint64_t tick) {
  if (tick >= game_->ticks_run()) refuse_as_damaged("a packet", "it speaks of a tick that has not run");
  if (!first_desync_) first_desync_ = tick;
  inquiries_.push_back({peer,
                        {tick, member(peer).name, {}, {}},
                        reruns_.spend() ? history_.rerun(game_->scene(), tick) : nullptr});
  forget(peer, fmt::format("has left after a desync at tick {}", tick));
}

void Host::follow_inquiry() {
  if (inquiries_.empty()) return;
  Inquiry& inquiry = inquiries_.front();
  if (inquiry.rerun && !inquiry.rerun->advance()) return;
  if (inquiry.rerun) inquiry.desync.host_save = save_bytes(inquiry.rerun->game(), origin_);
  link().send(inquiry.peer, packet_of(Evidence{inquiry.desync.host_save}));
  link().close(inquiry.peer);
  desyncs_.push_back(std::move(inquiry.desync));
  inquiries_.pop_front();
}

}  // namespace muster::net
