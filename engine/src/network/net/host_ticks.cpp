// The host's ticks: when one may run, which commands it has, and running one again after a guest's desync.
#include <fmt/core.h>

#include "muster/playback/save.hpp"

#include "network/net/host_impl.hpp"
#include "network/net/tick_checksum.hpp"
#include "simulation/core/wire.hpp"

namespace muster::net {

bool HostImpl::wants_real_time() const {
  return link().now() < expects_reconnect_until_ || pending_.any() ||
         std::ranges::any_of(peers_, [](const auto& entry) {
           const PeerState& state = entry.second;
           return state.options.real_time || (state.late && !state.has_game());
         });
}

bool HostImpl::in_real_time() const { return latecomers_overdue_ || wants_real_time(); }

// At full speed, a spectator or a latecomer that was not waited for might never catch up.
bool HostImpl::waits_for(PeerId peer, const PeerState& state) const {
  return peer != 0 && !(state.late && latecomers_overdue_) && (state.in_play || !in_real_time());
}

void HostImpl::charge_latecomers(double seconds) {
  const bool at_full_speed = !wants_real_time();
  const bool stalling = std::ranges::any_of(peers_, [&](const auto& entry) {
    const PeerState& state = entry.second;
    return state.late && (state.in_play || at_full_speed) && state.horizon() <= game_->ticks_run();
  });
  latecomers_overdue_ = stalling && (latecomers_overdue_ || !wait_for_latecomers_.spend(seconds));
}

std::uint64_t HostImpl::ticks_ready() const {
  if (party_.phase != Party::Phase::playing) return 0;
  std::uint64_t horizon = UINT64_MAX;
  for (const auto& [peer, state] : peers_) {
    if (waits_for(peer, state)) horizon = std::min(horizon, state.horizon());
  }
  return horizon - std::min(horizon, game_->ticks_run());
}

bool HostImpl::prepare_tick() {
  if (ticks_ready() == 0) return false;
  const std::uint64_t tick = game_->ticks_run();
  submit_script(tick + 1);
  report_refusals();
  hand_seats_over();

  // By seat, so that the order does not depend on who joined first.
  std::multimap<std::uint32_t, Command> moves;
  std::uint64_t oldest_unchecked = tick;
  for (auto& [peer, state] : peers_) {
    if (peer != 0) oldest_unchecked = std::min(oldest_unchecked, state.reached());
    for (Command& command : state.commands_for(tick, game_->world().tick_rate())) {
      if (state.in_play) moves.emplace(command.seat.value_or(0), std::move(command));
    }
  }
  for (auto& [seat, command] : moves) game_->queue(std::move(command));
  game_->each_command_due([&](const Command& command) { running_.commands.push_back(command.text()); });
  history_.record(*game_, oldest_unchecked);
  return true;
}

void HostImpl::hand_seats_over() {
  if (game_->finished()) return;
  const std::uint64_t tick = game_->ticks_run();
  party_.seats = game_->scene().seats(game_->world());
  for (std::uint32_t seat = 0; seat < party_.seats.size(); ++seat) {
    bool taken = false;
    if (const Peer* holder = party_.at(seat)) {
      PeerState& state = peers_.at(holder->id);
      state.in_play = state.in_play || (state.has_game() && state.horizon() > tick);
      taken = state.in_play;
    }
    if (seat != shared_seat_ && taken != party_.seats[seat].bot.empty())
      game_->queue(game_->commands().make(tick, HandOver{seat, !taken}));
  }
}

void HostImpl::confirm_tick() {
  // Waiting for late joiners may slow a game to real time. Beyond that, they may stall it for only a second a
  // minute.
  wait_for_latecomers_.earn((in_real_time() ? 1.0 / 60 : 1.0) / game_->world().tick_rate());
  running_.hash = tick_checksum(game_->world(), game_->ticks_run());
  batch_.ticks.push_back(std::exchange(running_, {}));
  if (batch_.ticks.size() == max_batch_ticks) send_batch();
}

void HostImpl::send_batch() {
  if (std::exchange(batch_.speed, party_.speed) == party_.speed && batch_.ticks.empty()) return;
  if (party_.phase == Party::Phase::lobby) return;
  const std::string packet = packet_of(batch_);
  for (const auto& [peer, state] : peers_) link().send(peer, packet);
  batch_.ticks.clear();
  batch_sent_at_ = link().now();
}

void HostImpl::on_desync(PeerId peer, std::uint64_t tick) {
  if (tick >= game_->ticks_run()) refuse_as_damaged("a packet", "it speaks of a tick that has not run");
  if (!first_desync_) first_desync_ = tick;
  pending_desyncs_.push_back({peer,
                              {tick, member(peer).name, {}, {}},
                              reruns_.spend() ? history_.rerun(game_->scene(), tick) : nullptr});
  erase_peer(peer, fmt::format("has left after a desync at tick {}", tick));
}

void HostImpl::answer_desyncs() {
  if (pending_desyncs_.empty()) return;
  PendingDesync& pending = pending_desyncs_.front();
  if (pending.rerun && !pending.rerun->advance()) return;
  if (pending.rerun) pending.desync.host_save = save_bytes(pending.rerun->game(), origin_);
  link().send(pending.peer, packet_of(DesyncSave{pending.desync.host_save}));
  link().close(pending.peer);
  desyncs_.push_back(std::move(pending.desync));
  pending_desyncs_.pop_front();
}

}  // namespace muster::net
