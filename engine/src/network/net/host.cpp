// The host's side of its peers: admitting them, handling their messages, and removing them.
#include <fmt/core.h>

#include "muster/playback/save.hpp"

#include "network/net/host_impl.hpp"
#include "simulation/core/wire.hpp"

namespace muster::net {
namespace {

std::string turned_away(std::string_view reason) {
  return fmt::format("A guest was turned away: {}.", reason);
}

bool is_free(const Party& party, std::uint32_t seat) {
  return seat < party.seats.size() && party.at(seat) == nullptr;
}

/// The name, with a number after it if another peer has it already.
std::string unused_name(const Party& party, const std::string& name) {
  std::string tried = name;
  for (int number = 2; std::ranges::count(party.members, tried, &Peer::name) > 0; ++number)
    tried = name + ' ' + std::to_string(number);
  return tried;
}

HostImpl& as_host(SessionImpl& impl) { return static_cast<HostImpl&>(impl); }

}  // namespace

Host::Host(std::unique_ptr<Link> link, Game& game, Origin origin, const PeerOptions& self)
    : Session(std::make_unique<HostImpl>(std::move(link), game, std::move(origin), self)) {}

void Host::start() { as_host(impl()).start(); }
void Host::remove(std::uint32_t guest) { as_host(impl()).remove(guest); }
const std::string& Host::join_code() const { return as_host(impl()).join_code_; }
std::optional<std::uint64_t> Host::first_desync() const { return as_host(impl()).first_desync_; }
void Host::set_speed(std::uint8_t speed) { as_host(impl()).party_.speed = speed; }
bool Host::in_real_time() const { return as_host(impl()).in_real_time(); }

std::vector<std::uint32_t> Host::open_seats() const {
  std::vector<std::uint32_t> open;
  for (std::uint32_t seat = 0; seat < party().seats.size(); ++seat) {
    if (party().seats[seat].bot.empty() && party().at(seat) == nullptr) open.push_back(seat);
  }
  return open;
}

HostImpl::HostImpl(std::unique_ptr<Link> link, Game& game, Origin origin, const PeerOptions& self)
    : SessionImpl(std::move(link)),
      origin_(std::move(origin)),
      join_code_(self.password.empty() && !self.open && this->link().is_public() ? random_join_code() : ""),
      pending_(this->link(), identity_of(game.scene(), origin_.scene, origin_.program),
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
  PeerOptions options = self;
  if (options.name.empty()) options.name = "Host";
  if (!options.seat && !options.spectate) options.seat = shared_seat_ = 0;
  add_peer(0, std::move(options), {});
  set_game(&game);
  if (!join_code_.empty()) news_.push_back("Guests give this join code as their password: " + join_code_);
}

void HostImpl::poll() {
  constexpr double send_interval = 0.1;
  receive([this](const LinkEvent& event) { on_event(event); });
  admit_pending();
  update_timers();
  answer_desyncs();
  if (link().now() >= roster_sent_at_ + send_interval) send_roster();
  if (link().now() >= batch_sent_at_ + send_interval) send_batch();
  link().flush();
}

void HostImpl::start() {
  if (party_.phase != Party::Phase::lobby) return;
  party_.phase = Party::Phase::playing;
  std::vector<PeerId> guests;
  for (const Peer& one : party_.members) {
    peers_.at(one.id).in_play = one.seat.has_value();
    if (one.id != 0) guests.push_back(one.id);
  }
  send_opening(guests);
}

void HostImpl::leave() {
  if (std::exchange(party_.phase, Party::Phase::over) == Party::Phase::over) return;
  send_batch();
  // Each guest closes its own connection after the last tick, since until then it may report a desync.
  for (const auto& [peer, state] : peers_) link().send(peer, packet_of(Disconnect{true, {}}));
}

void HostImpl::remove(std::uint32_t guest) {
  if (guest == 0 || !peers_.contains(guest)) return;
  const std::optional<std::uint32_t> seat = member(guest).seat;
  kick(guest, "the host has removed this guest");
  if (seat) reserved_for_.at(*seat).reset();
}

void HostImpl::on_event(const LinkEvent& event) {
  if (event.kind == LinkEvent::Kind::refused) return news_.push_back(turned_away(event.bytes));
  const auto found = peers_.find(event.peer);
  if (found == peers_.end()) return pending_.on_event(event);
  if (event.kind == LinkEvent::Kind::closed) return erase_peer(event.peer, "has left");
  if (event.kind != LinkEvent::Kind::packet) {
    if (found->second.in_play) expects_reconnect_until_ = link().now() + connect_timeout;
    return erase_peer(event.peer, "has lost the connection");
  }
  found->second.heard_at = link().now();
  try {
    const FromGuest message = read_from_guest(event.bytes);
    if (!found->second.count_packet(message)) return kick(event.peer, "it sent too many packets");
    on_message(event.peer, message);
  } catch (const InputError&) {
    kick(event.peer, "it sent a malformed packet");
  }
}

void HostImpl::on_message(PeerId peer, const FromGuest& message) {
  PeerState& state = peers_.at(peer);
  const bool started = party_.phase != Party::Phase::lobby;
  if (const auto* sit = std::get_if<SeatRequest>(&message)) return change_seat(peer, sit->seat);
  if (const auto* chat = std::get_if<ChatRequest>(&message)) return pass_on(peer, chat->text);
  if (const auto* notice = std::get_if<ReadyNotice>(&message)) {
    member(peer).ready = notice->ready;
    return;
  }
  if (const auto* progress = std::get_if<Progress>(&message); progress && (started || progress->horizon == 0))
    return state.on_progress(*progress, game_->ticks_run());
  if (const auto* notice = std::get_if<DesyncNotice>(&message); notice && started)
    return on_desync(peer, notice->tick);
  if (const auto* part = std::get_if<MovePart>(&message); part && started) return state.on_move_part(*part);
  const auto* given = std::get_if<PlayerCommand>(&message);
  if (given == nullptr || !started) refuse_as_damaged("a packet", "it is out of place");
  const Refusal refusal = state.on_command(*given, game_->commands(), member(peer).seat, game_->ticks_run());
  if (refusal && !std::exchange(state.has_been_refused, true))
    news_.push_back(fmt::format("A command from {} was refused: {}.", member(peer).name, *refusal));
}

void HostImpl::admit_pending() {
  if (link().now() < next_admission_at_) return;
  double all_heard_since = link().now();
  for (const auto& [peer, state] : peers_) {
    if (peer != 0 && member(peer).seat) all_heard_since = std::min(all_heard_since, state.heard_at);
  }
  std::vector<PeerId> admitted;
  while (std::optional<PendingConnections::Joiner> joiner = pending_.next(all_heard_since)) {
    if (!joiner->refusal && party_.phase == Party::Phase::over) joiner->refusal = "the game is over";
    if (!joiner->refusal && party_.members.size() == max_peers) joiner->refusal = "the game is full";
    if (joiner->refusal) {
      news_.push_back(turned_away(*joiner->refusal));
      link().send(joiner->peer, packet_of(Disconnect{false, *joiner->refusal}));
      link().close(joiner->peer);
      continue;
    }
    if (joiner->options.name.empty()) joiner->options.name = "Guest";
    add_peer(joiner->peer, std::move(joiner->options), joiner->seat_secret);
    const Peer& added = party_.members.back();
    news_.push_back(added.seat ? fmt::format("{} has joined as player {}.", added.name, *added.seat)
                               : fmt::format("{} has joined to watch.", added.name));
    admitted.push_back(joiner->peer);
  }
  if (party_.phase != Party::Phase::playing || admitted.empty()) return;

  // Making a snapshot stops the game, so snapshots may take only a twentieth of the time. Guests that arrive
  // meanwhile share the next one.
  constexpr double longest_rest = 30;
  const double began = link().now();
  send_opening(admitted);
  next_admission_at_ = began + std::min(20 * (link().now() - began), longest_rest);
}

// The free seat that is reserved for this secret. Otherwise an unreserved one: the one asked for, or else one
// without a bot, or else a bot's. Empty for a spectator, and if there is none.
std::optional<std::uint32_t> HostImpl::choose_seat(const PeerOptions& options, const Token& secret) const {
  if (options.spectate) return std::nullopt;
  const auto rank = [&](std::uint32_t seat) {
    return std::tuple(!reserved_for_.at(seat), seat != options.seat, !party_.seats[seat].bot.empty());
  };
  std::optional<std::uint32_t> best;
  for (std::uint32_t seat = 0; seat < party_.seats.size(); ++seat) {
    const bool allowed = same_token(reserved_for_.at(seat).value_or(secret), secret);
    if (is_free(party_, seat) && allowed && (!best || rank(seat) < rank(*best))) best = seat;
  }
  return best;
}

void HostImpl::add_peer(PeerId peer, PeerOptions options, const Token& seat_secret) {
  send_batch();  // the new peer must not get ticks from before its Opening
  party_.members.push_back({peer, unused_name(party_, options.name), choose_seat(options, seat_secret)});
  party_.members.back().ready = peer == 0 || options.ready;
  PeerState& state = peers_.emplace(peer, std::move(options)).first->second;
  state.seat_secret = seat_secret;
  state.late = party_.phase != Party::Phase::lobby;
  state.heard_at = link().now();
}

void HostImpl::send_opening(const std::vector<PeerId>& peers) {
  if (peers.empty()) return;
  send_roster();
  Opening opening;
  opening.hash = opening_hash(*game_);
  if (game_->ticks_run() == 0 && game_->jumps() == 0 && !game_->scene().populates_from_files()) {
    opening.settings = PackedSettings::of(origin_.settings);
    opening.seed = game_->world().singleton<Clock>().seed;
  } else {
    opening.save = save_bytes(*game_, origin_);
  }
  const std::string packet = packet_of(std::move(opening));
  for (const PeerId peer : peers) {
    peers_.at(peer).start_at(game_->ticks_run());
    link().send(peer, packet);
    link().send(peer, packet_of(TickBatch{batch_.speed, {}}));
    if (packet.size() > max_host_packet_bytes) kick(peer, "the game has grown too large to send");
  }
}

void HostImpl::change_seat(PeerId peer, std::optional<std::uint32_t> seat) {
  if (party_.phase != Party::Phase::lobby || (seat && !is_free(party_, *seat))) return;
  member(peer).seat = seat;
  if (peer == 0) shared_seat_.reset();
}

void HostImpl::pass_on(PeerId speaker, std::string text) {
  if (!peers_.at(speaker).may_chat()) return;
  send_roster();  // a guest takes nothing before its first
  add_to_chat({member(speaker).name, std::move(text)});
  const std::string packet = packet_of(FromHost(party_.chat.back()));
  for (const auto& [peer, state] : peers_) link().send(peer, packet);
}

void HostImpl::kick(PeerId peer, const std::string& reason) {
  if (peer == 0 || !peers_.contains(peer)) return;
  link().send(peer, packet_of(Disconnect{false, reason}));
  link().close(peer);
  erase_peer(peer, "was dropped: " + reason);
}

void HostImpl::erase_peer(PeerId peer, const std::string& how) {
  const Peer gone = member(peer);
  const bool replaced = gone.seat && party_.phase == Party::Phase::playing && !game_->finished();
  if (const PeerState& state = peers_.at(peer); replaced && state.in_play)
    reserved_for_.at(*gone.seat) = state.seat_secret;
  if (party_.phase != Party::Phase::over)
    news_.push_back(fmt::format("{} {}.{}", gone.name, how, replaced ? " A bot stands in." : ""));
  std::erase(party_.members, gone);
  peers_.erase(peer);
}

void HostImpl::update_timers() {
  // Time that the host itself spent stalled is not counted against its guests.
  constexpr double longest_step = 0.5;
  constexpr double seconds_between_trips = 2;
  constexpr double seconds_a_rerun = 300;
  const double now = link().now();
  const double seconds = std::min(now - std::exchange(polled_at_, now), longest_step);
  const bool running = party_.phase == Party::Phase::playing && party_.speed > 0;
  const bool timing =
      party_.phase == Party::Phase::lobby && now >= round_trips_updated_at_ + seconds_between_trips;
  if (timing) round_trips_updated_at_ = now;
  reruns_.earn(seconds / seconds_a_rerun);
  if (running) charge_latecomers(seconds);
  std::vector<PeerId> too_slow;
  for (Peer& one : party_.members) {
    PeerState& state = peers_.at(one.id);
    const bool stalling = running && waits_for(one.id, state) && state.horizon() <= game_->ticks_run();
    if (!state.update_timers(seconds, stalling)) too_slow.push_back(one.id);
    one.awaited = state.awaited();
    if (timing)
      one.round_trip_ms = static_cast<std::uint16_t>(std::min(link().round_trip(one.id), 60.0) * 1000);
  }
  for (const PeerId peer : too_slow) kick(peer, "it could not keep up with the game");
}

void HostImpl::send_roster() {
  if (last_roster_.members == party_.members && last_roster_.seats == party_.seats) return;
  roster_sent_at_ = link().now();
  last_roster_ = {0, party_.seats, party_.members};
  for (const Peer& one : party_.members) {
    last_roster_.you = one.id;
    link().send(one.id, packet_of(last_roster_));
  }
}

}  // namespace muster::net
