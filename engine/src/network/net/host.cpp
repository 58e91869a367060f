// The host's members: their coming, their messages and their going.
#include "muster/net/host.hpp"

#include <fmt/core.h>

#include "muster/core/wire.hpp"
#include "muster/playback/save.hpp"

namespace muster::net {
namespace {

std::string turned_away(std::string_view reason) {
  return fmt::format("A guest was turned away: {}.", reason);
}

}  // namespace

Host::Host(std::unique_ptr<Link> link, Game& game, Origin origin, const Visitor& self)
    : Session(std::move(link)),
      origin_(std::move(origin)),
      join_code_(self.password.empty() && !self.open && this->link().is_public() ? random_join_code() : ""),
      door_(this->link(), identity_of(game.scene(), origin_.scene, origin_.program),
            self.password.empty() ? join_code_ : canonical_password(self.password)) {
  party_.phase = Party::Phase::lobby;
  party_.hosting = true;
  party_.seats = game.scene().seats(game.world());
  if (party_.seats.empty() || party_.seats.size() > most_seats)
    misuse({"a network game needs 1 to 64 seats"});
  if (self.seat && *self.seat >= party_.seats.size()) {
    throw InputError(fmt::format("seat {}", *self.seat), "is not in this game",
                     fmt::format("give 0 to {}", party_.seats.size() - 1));
  }
  Visitor visitor = self;
  if (visitor.name.empty()) visitor.name = "Host";
  if (!visitor.seat && !visitor.spectate) visitor.seat = shared_seat_ = 0;
  add(0, std::move(visitor), {});
  take_game(&game);
  if (!join_code_.empty()) news_.push_back("Guests give this join code as their password: " + join_code_);
}

void Host::poll() {
  constexpr double seconds_a_turn = 0.1;
  receive([this](const LinkEvent& event) { hear(event); });
  admit_callers();
  pass_time();
  follow_inquiry();
  if (link().now() >= roster_sent_at_ + seconds_a_turn) send_roster();
  if (link().now() >= turn_sent_at_ + seconds_a_turn) send_turn();
  link().flush();
}

std::vector<std::uint32_t> Host::open_seats() const {
  std::vector<std::uint32_t> open;
  for (std::uint32_t seat = 0; seat < party_.seats.size(); ++seat) {
    if (party_.seats[seat].bot.empty() && party_.at(seat) == nullptr) open.push_back(seat);
  }
  return open;
}

void Host::start() {
  if (party_.phase != Party::Phase::lobby) return;
  party_.phase = Party::Phase::playing;
  std::vector<PeerId> guests;
  for (const Member& one : party_.members) {
    attendees_.at(one.id).in_play = one.seat.has_value();
    if (one.id != 0) guests.push_back(one.id);
  }
  open_for(guests);
}

void Host::leave() {
  if (std::exchange(party_.phase, Party::Phase::over) == Party::Phase::over) return;
  send_turn();
  // Guests hang up when they have run the last tick, since until then they may find that they have strayed.
  for (const auto& [peer, attendee] : attendees_) link().send(peer, packet_of(Bye{true, {}}));
}

void Host::remove(std::uint32_t guest) {
  if (guest == 0 || !attendees_.contains(guest)) return;
  const std::optional<std::uint32_t> seat = member(guest).seat;
  dismiss(guest, "the host has removed this guest");
  if (seat) seating_.release(*seat);
}

void Host::hear(const LinkEvent& event) {
  if (event.kind == LinkEvent::Kind::refused) return news_.push_back(turned_away(event.bytes));
  const auto found = attendees_.find(event.peer);
  if (found == attendees_.end()) return door_.hear(event);
  if (event.kind == LinkEvent::Kind::closed) return forget(event.peer, "has left");
  if (event.kind != LinkEvent::Kind::packet) {
    if (found->second.in_play) expects_a_call_until_ = link().now() + calling_time;
    return forget(event.peer, "has lost the connection");
  }
  found->second.heard_at = link().now();
  if (!found->second.count_packet()) return dismiss(event.peer, "it sent too many packets");
  try {
    take(event.peer, read_from_guest(event.bytes));
  } catch (const InputError&) {
    dismiss(event.peer, "it sent a malformed packet");
  }
}

void Host::take(PeerId peer, const FromGuest& message) {
  Attendee& attendee = attendees_.at(peer);
  const bool started = party_.phase != Party::Phase::lobby;
  if (const auto* sit = std::get_if<Sit>(&message)) return move(peer, sit->seat);
  if (const auto* progress = std::get_if<Progress>(&message); progress && (started || progress->horizon == 0))
    return attendee.take(*progress, game_->ticks_run());
  if (const auto* strayed = std::get_if<Strayed>(&message); strayed && started)
    return inquire(peer, strayed->tick);
  const auto* given = std::get_if<Order>(&message);
  if (given == nullptr || !started) refuse_as_damaged("a packet", "it is out of place");
  const Refusal refusal = attendee.take(*given, game_->commands(), member(peer).seat, game_->ticks_run());
  if (refusal && !std::exchange(attendee.has_been_refused, true))
    news_.push_back(fmt::format("A command from {} was refused: {}.", member(peer).name, *refusal));
}

void Host::admit_callers() {
  if (link().now() < next_admission_at_) return;
  double all_heard_since = link().now();
  for (const auto& [peer, attendee] : attendees_) {
    if (peer != 0 && member(peer).seat) all_heard_since = std::min(all_heard_since, attendee.heard_at);
  }
  std::vector<PeerId> admitted;
  while (std::optional<Door::Caller> caller = door_.next(all_heard_since)) {
    if (!caller->refusal && party_.phase == Party::Phase::over) caller->refusal = "the game is over";
    if (!caller->refusal && party_.members.size() == most_members) caller->refusal = "the game is full";
    if (caller->refusal) {
      news_.push_back(turned_away(*caller->refusal));
      link().send(caller->peer, packet_of(Bye{false, *caller->refusal}));
      link().close(caller->peer);
      continue;
    }
    if (caller->visitor.name.empty()) caller->visitor.name = "Guest";
    add(caller->peer, std::move(caller->visitor), caller->seat_secret);
    const Member& added = party_.members.back();
    news_.push_back(added.seat ? fmt::format("{} has joined as player {}.", added.name, *added.seat)
                               : fmt::format("{} has joined to watch.", added.name));
    admitted.push_back(caller->peer);
  }
  if (party_.phase != Party::Phase::playing || admitted.empty()) return;

  // The game stands still for a snapshot, so they get a twentieth of its time. Those who wait share the next.
  constexpr double longest_rest = 30;
  const double began = link().now();
  open_for(admitted);
  next_admission_at_ = began + std::min(20 * (link().now() - began), longest_rest);
}

void Host::add(PeerId peer, Visitor visitor, const Token& seat_secret) {
  send_turn();  // of ticks from before their time
  party_.members.push_back(
      {peer, unused_name(party_, visitor.name), seating_.give(party_, visitor, seat_secret)});
  Attendee& attendee = attendees_.emplace(peer, std::move(visitor)).first->second;
  attendee.seat_secret = seat_secret;
  attendee.late = party_.phase != Party::Phase::lobby;
  attendee.heard_at = link().now();
}

void Host::open_for(const std::vector<PeerId>& peers) {
  if (peers.empty()) return;
  send_roster();
  Opening opening;
  opening.hash = game_->world().hash();
  if (game_->ticks_run() == 0 && game_->jumps() == 0) {
    opening.settings = PackedSettings::of(origin_.settings);
    opening.seed = game_->world().singleton<Clock>().seed;
  } else {
    opening.save = save_bytes(*game_, origin_);
  }
  const std::string packet = packet_of(std::move(opening));
  for (const PeerId peer : peers) {
    attendees_.at(peer).open_at(game_->ticks_run());
    link().send(peer, packet);
    link().send(peer, packet_of(Turn{turn_.speed, {}}));
    if (packet.size() > max_host_packet_bytes) dismiss(peer, "the game has grown too large to send");
  }
}

void Host::move(PeerId peer, std::optional<std::uint32_t> seat) {
  if (party_.phase != Party::Phase::lobby || (seat && !is_free(party_, *seat))) return;
  member(peer).seat = seat;
  if (peer == 0) shared_seat_.reset();
}

void Host::dismiss(PeerId peer, const std::string& reason) {
  if (peer == 0 || !attendees_.contains(peer)) return;
  link().send(peer, packet_of(Bye{false, reason}));
  link().close(peer);
  forget(peer, "was dropped: " + reason);
}

void Host::forget(PeerId peer, const std::string& how) {
  const Member gone = member(peer);
  const bool replaced = gone.seat && party_.phase == Party::Phase::playing && !game_->finished();
  if (const Attendee& attendee = attendees_.at(peer); replaced && attendee.in_play)
    seating_.keep(*gone.seat, attendee.seat_secret);
  if (party_.phase != Party::Phase::over)
    news_.push_back(fmt::format("{} {}.{}", gone.name, how, replaced ? " A bot stands in." : ""));
  std::erase(party_.members, gone);
  attendees_.erase(peer);
}

void Host::pass_time() {
  // A stall of the host's own is nobody else's fault.
  constexpr double longest_step = 0.5;
  constexpr double seconds_between_trips = 2;
  constexpr double seconds_a_rerun = 300;
  const double now = link().now();
  const double seconds = std::min(now - std::exchange(polled_at_, now), longest_step);
  const bool running = party_.phase == Party::Phase::playing && party_.speed > 0;
  const bool timing = party_.phase == Party::Phase::lobby && now >= timed_trips_at_ + seconds_between_trips;
  if (timing) timed_trips_at_ = now;
  reruns_.earn(seconds / seconds_a_rerun);
  if (running) charge_latecomers(seconds);
  std::vector<PeerId> too_slow;
  for (Member& one : party_.members) {
    Attendee& attendee = attendees_.at(one.id);
    const bool holding = running && waits_for(one.id, attendee) && attendee.horizon() <= game_->ticks_run();
    if (!attendee.pass_time(seconds, holding)) too_slow.push_back(one.id);
    one.awaited = attendee.awaited();
    if (timing)
      one.round_trip_ms = static_cast<std::uint16_t>(std::min(link().round_trip(one.id), 60.0) * 1000);
  }
  for (const PeerId peer : too_slow) dismiss(peer, "it could not keep up with the game");
}

void Host::send_roster() {
  if (last_roster_.members == party_.members && last_roster_.seats == party_.seats) return;
  roster_sent_at_ = link().now();
  last_roster_ = {0, party_.seats, party_.members};
  for (const Member& one : party_.members) {
    last_roster_.you = one.id;
    link().send(one.id, packet_of(last_roster_));
  }
}

}  // namespace muster::net
