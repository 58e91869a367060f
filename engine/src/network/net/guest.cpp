// A guest's state machine, from connecting to the end of the game.
#include "muster/net/guest.hpp"

#include <fmt/core.h>

#include "muster/playback/save.hpp"

#include "network/net/handshake.hpp"
#include "network/net/session_impl.hpp"
#include "network/net/tick_checksum.hpp"
#include "simulation/core/wire.hpp"

namespace muster::net {
namespace {

constexpr std::string_view malformed_by_host = "the host sent a malformed packet";

std::size_t bytes_of(const ConfirmedTick& tick) {
  std::size_t bytes = sizeof tick;
  for (const std::string& text : tick.commands) bytes += sizeof(std::string) + text.size();
  return bytes;
}

/// Parses a command of a confirmed tick. It must be a player's move or a HandOver: even the host may not send
/// debug commands.
Command read_confirmed(const Game& game, const std::string& text) {
  std::optional<Command> command = read_move(game.commands(), text);
  if (!command) {
    const Value line = parse_json(text, "a command");
    if (*line.find("do")->as<std::string>() == HandOver::name) command = game.commands().read(line);
  }
  if (!command || command->reads_files || command->tick != game.ticks_run())
    refuse_as_damaged("a command", "it is out of place");
  return std::move(*command);
}

class GuestImpl final : public SessionImpl {
 public:
  GuestImpl(std::unique_ptr<Link> link, Identity identity, PeerOptions self);

  void poll() override;
  std::uint64_t ticks_ready() const override;
  bool prepare_tick() override;
  void confirm_tick() override;
  void sit(std::optional<std::uint32_t> seat) override { send(SeatRequest{seat}); }
  void set_ready(bool ready) override {
    self_.ready = ready;
    if (stage_ >= Stage::hello_sent) send(ReadyNotice{ready});
  }
  void say(std::string text) override {
    if (stage_ >= Stage::admitted) send(ChatRequest{std::move(text)});
  }
  void leave() override;
  void follow(Game& game, Origin origin);

 private:
  friend class net::Guest;

  /// In their order. A Roster makes it `admitted`, and an Opening `opened`.
  enum class Stage { connecting, connected, hello_sent, admitted, opened, desynced, done };

  void submit(Command command) override;
  void send(const FromGuest& message) { link().send(host_, packet_of(message)); }
  void enter(Stage stage);
  void on_event(const LinkEvent& event);
  void on_message(FromHost message);
  void on_challenge(const Challenge& challenge);
  void on_roster(Roster roster);
  void on_batch(TickBatch batch);
  void check_timeouts();
  void report_progress();
  void finish_desync(std::string host_save);
  void end(std::optional<std::string> failure);

  Identity identity_;
  PeerOptions self_;
  Origin origin_;
  PeerId host_ = 0;
  std::uint64_t match_ = 0;
  std::uint64_t last_tick_ = UINT64_MAX;
  Stage stage_ = Stage::connecting;
  double stage_since_ = 0;
  double next_dial_at_ = 0;
  std::optional<Opening> opening_;
  std::uint64_t opening_hash_ = 0;
  bool has_been_slow_ = false;
  bool following_ = false;  // whether `ticks_` are those of `game_`
  bool host_has_ended_ = false;
  std::deque<ConfirmedTick> ticks_;
  std::size_t backlog_bytes_ = 0;
  Progress reported_;
  double reported_at_ = 0;
  Desync desync_;
  std::optional<std::string> failure_;
};

GuestImpl& as_guest(SessionImpl& impl) { return static_cast<GuestImpl&>(impl); }

}  // namespace

Guest::Guest(std::unique_ptr<Link> link, Identity identity, PeerOptions self)
    : Session(std::make_unique<GuestImpl>(std::move(link), std::move(identity), std::move(self))) {}

std::optional<Opening> Guest::take_opening() {
  return std::exchange(as_guest(impl()).opening_, std::nullopt);
}
void Guest::follow(Game& game, Origin origin) { as_guest(impl()).follow(game, std::move(origin)); }
void Guest::leave_at(std::uint64_t tick) { as_guest(impl()).last_tick_ = tick; }
bool Guest::awaits_host_save() const { return as_guest(impl()).stage_ == GuestImpl::Stage::desynced; }
const std::optional<std::string>& Guest::failure() const { return as_guest(impl()).failure_; }
GuestImpl::GuestImpl(std::unique_ptr<Link> link, Identity identity, PeerOptions self)
    : SessionImpl(std::move(link)), identity_(std::move(identity)), self_(std::move(self)) {
  if (self_.seat_key.empty()) std::ranges::copy(random_token(), std::back_inserter(self_.seat_key));
  self_.password = canonical_password(self_.password);
  this->link().use_password(self_.password);
  enter(Stage::connecting);
}

void GuestImpl::enter(Stage stage) {
  stage_ = stage;
  stage_since_ = link().now();
}

void GuestImpl::submit(Command command) {
  const std::string text = command.text();
  std::size_t sent = 0;
  for (; text.size() - sent > move_part_bytes; sent += move_part_bytes)
    send(MovePart{text.substr(sent, move_part_bytes)});
  send(PlayerCommand{command.scripted, text.substr(sent)});
}

void GuestImpl::poll() {
  receive([this](const LinkEvent& event) { on_event(event); });
  if (following_ && game_->ticks_run() >= last_tick_) leave();
  check_timeouts();
  report_progress();
  if (host_has_ended_ && stage_ != Stage::desynced && ticks_.empty() && !opening_) end({});
  if (stage_ == Stage::done && ticks_ready() == 0) party_.phase = Party::Phase::over;
  link().flush();
}

std::uint64_t GuestImpl::ticks_ready() const {
  if (!following_ || game_->ticks_run() >= last_tick_) return 0;
  return std::min<std::uint64_t>(ticks_.size(), last_tick_ - game_->ticks_run());
}

void GuestImpl::on_event(const LinkEvent& event) {
  if (stage_ == Stage::done) return link().close(event.peer);
  if (event.kind == LinkEvent::Kind::refused) {
    // A refusal is not authenticated, so a guest that has been let in before ignores it.
    if (party_.members.empty()) end("the host turned away this guest: " + event.bytes);
    return;
  }
  if (event.kind == LinkEvent::Kind::connected) {
    host_ = event.peer;
    return enter(Stage::connected);
  }
  if (event.kind == LinkEvent::Kind::packet) {
    try {
      return on_message(read_from_host(event.bytes));
    } catch (const InputError&) {
      return end(std::string(malformed_by_host));
    }
  }
  if (stage_ == Stage::desynced) return finish_desync({});
  if (host_has_ended_) return;
  if (event.kind == LinkEvent::Kind::closed) return end("the host has closed the connection");
  if (party_.phase != Party::Phase::connecting) {
    news_.emplace_back("The connection to the host is lost. Calling again.");
    self_.seat = party_.own_seat();
    self_.spectate = !self_.seat;
  }
  party_.phase = Party::Phase::connecting;
  enter(Stage::connecting);
}

void GuestImpl::on_message(FromHost message) {
  if (const auto* disconnect = std::get_if<Disconnect>(&message)) {
    host_has_ended_ = disconnect->ended && stage_ >= Stage::opened;
    if (host_has_ended_) return;
    if (disconnect->ended) return end("the host has closed the lobby");
    return end(fmt::format("the host {} this guest: {}", stage_ < Stage::admitted ? "turned away" : "dropped",
                           disconnect->reason));
  }
  if (stage_ == Stage::desynced) {
    if (auto* answer = std::get_if<DesyncSave>(&message)) finish_desync(std::move(answer->save));
  } else if (const auto* challenge = std::get_if<Challenge>(&message);
             challenge && stage_ == Stage::connected) {
    on_challenge(*challenge);
  } else if (auto* roster = std::get_if<Roster>(&message); roster && stage_ >= Stage::hello_sent) {
    on_roster(std::move(*roster));
  } else if (auto* line = std::get_if<ChatLine>(&message); line && stage_ >= Stage::admitted) {
    add_to_chat(std::move(*line));
  } else if (auto* opening = std::get_if<Opening>(&message); opening && stage_ == Stage::admitted) {
    opening_hash_ = opening->hash;
    opening_ = std::move(*opening);
    enter(Stage::opened);
  } else if (auto* batch = std::get_if<TickBatch>(&message); batch && stage_ == Stage::opened) {
    on_batch(std::move(*batch));
  } else {
    refuse_as_damaged("a packet", "it is out of place");
  }
}

void GuestImpl::on_challenge(const Challenge& challenge) {
  if (game_ != nullptr && challenge.match != match_)
    return end("the host is gone, and another game has its address");
  match_ = challenge.match;
  send(hello_for(challenge, identity_, self_));
  enter(Stage::hello_sent);
}

void GuestImpl::on_roster(Roster roster) {
  for (const Peer& one : roster.members) {
    if (one.seat && *one.seat >= roster.seats.size()) refuse_as_damaged("a packet", "a seat is not there");
  }
  const auto report_changes = [&](const auto& these, const auto& others, std::string_view what) {
    for (const Peer& one : these) {
      if (news_.size() < max_peers && std::ranges::count(others, one.id, &Peer::id) == 0)
        news_.push_back(fmt::format("{} {}.", one.name, what));
    }
  };
  const bool arriving = stage_ == Stage::hello_sent;
  if (arriving) {
    enter(Stage::admitted);
    if (game_ == nullptr) party_.phase = Party::Phase::lobby;
    following_ = false;
    opening_.reset();
    ticks_.clear();
    backlog_bytes_ = 0;
  } else {
    report_changes(roster.members, party_.members, "has joined");
    report_changes(party_.members, roster.members, "has gone");
  }
  party_.self = roster.you;
  party_.seats = std::move(roster.seats);
  party_.members = std::move(roster.members);
  if (arriving && self_.seat && party_.own_seat() != self_.seat)
    news_.push_back(fmt::format("There is no free seat {}.", *self_.seat));
}

void GuestImpl::on_batch(TickBatch batch) {
  constexpr std::size_t most_backlog_bytes = std::size_t{64} << 20U;
  party_.speed = batch.speed;
  for (ConfirmedTick& tick : batch.ticks) {
    backlog_bytes_ += bytes_of(tick);
    ticks_.push_back(std::move(tick));
  }
  if (backlog_bytes_ <= most_backlog_bytes) return;
  following_ = false;
  end("this guest has fallen too far behind the host");
}

void GuestImpl::follow(Game& game, Origin origin) {
  if (opening_hash(game) != opening_hash_) {
    throw InputError("the host's game",
                     "starts from another state, or has other systems, than this program makes of it",
                     "run the same build on both machines");
  }
  // Opening took so long that the host has dropped this guest. It reconnects once, but not for ever.
  if (link().now() - stage_since_ > silence_timeout && std::exchange(has_been_slow_, true)) {
    throw InputError("the host's game", fmt::format("takes over {} seconds to open here", silence_timeout),
                     "play a smaller one, or on a faster machine");
  }
  set_game(&game);
  origin_ = std::move(origin);
  following_ = true;
  party_.phase = stage_ == Stage::connecting ? Party::Phase::connecting : Party::Phase::playing;
  reported_ = {};
}

void GuestImpl::check_timeouts() {
  constexpr double seconds_between_dials = 1;
  constexpr double longest_wait_for_an_answer = 60;
  const double now = link().now();
  const double waited = now - stage_since_;
  if (stage_ == Stage::connecting && waited >= connect_timeout) {
    end(party_.members.empty() ? fmt::format("no host has answered in {} seconds", connect_timeout)
                               : "the host is gone");
  } else if (stage_ == Stage::connecting && now >= next_dial_at_) {
    link().dial();
    next_dial_at_ = now + seconds_between_dials;
  } else if (stage_ == Stage::desynced && waited > longest_wait_for_an_answer) {
    finish_desync({});
  } else if (stage_ < Stage::admitted && waited > longest_wait_for_an_answer) {
    end("the host has not let this guest in");
  }
}

void GuestImpl::report_progress() {
  constexpr double seconds_between_reports = 0.5;
  constexpr double seconds_of_slack = 2;
  if (stage_ != Stage::admitted && stage_ != Stage::opened) return;
  const bool first = following_ && reported_.horizon == 0;
  const bool far = following_ && game_->ticks_run() >= reported_.reached + max_batch_ticks;
  if (!first && !far && link().now() < reported_at_ + seconds_between_reports) return;
  reported_at_ = link().now();
  const double round_trip = link().round_trip(host_);
  party_.round_trip_ms = static_cast<float>(round_trip * 1000);
  if (!following_) return send(Progress{});

  const double ticks_a_second = std::max<int>(party_.speed, 1) * game_->world().tick_rate();
  const auto delay =
      static_cast<float>((round_trip + static_cast<double>(ticks_.size()) / ticks_a_second) * 1000);
  party_.input_delay_ms += (delay - party_.input_delay_ms) / (first ? 1.F : 4.F);
  const auto slack = static_cast<std::uint64_t>((seconds_of_slack + 2 * round_trip) * ticks_a_second);
  reported_.reached = game_->ticks_run();
  const std::uint64_t lead = self_.real_time ? std::min(slack, max_lead_ticks) : max_lead_ticks;
  reported_.horizon = std::min(reported_.reached + lead, last_tick_);
  submit_script(reported_.horizon);
  send(reported_);
}

bool GuestImpl::prepare_tick() {
  if (ticks_ready() == 0) return false;
  std::vector<Command> commands;
  commands.reserve(ticks_.front().commands.size());
  try {
    for (const std::string& text : ticks_.front().commands) commands.push_back(read_confirmed(*game_, text));
  } catch (const InputError&) {
    following_ = false;
    end(std::string(malformed_by_host));
    return false;
  }
  report_refusals();
  for (Command& command : commands) game_->queue(std::move(command));
  return true;
}

void GuestImpl::confirm_tick() {
  const bool same = tick_checksum(game_->world(), game_->ticks_run()) == ticks_.front().hash;
  backlog_bytes_ -= bytes_of(ticks_.front());
  ticks_.pop_front();
  if (same) return;
  following_ = false;
  desync_ = {game_->ticks_run() - 1, self_.name, {}, save_bytes(*game_, origin_)};
  if (stage_ != Stage::opened || link().idle()) return finish_desync({});
  send(DesyncNotice{desync_.tick});
  enter(Stage::desynced);
}

void GuestImpl::finish_desync(std::string host_save) {
  desync_.host_save = std::move(host_save);
  end(fmt::format("desync at tick {}: this game is no longer the same as the host's", desync_.tick));
  desyncs_.push_back(std::move(desync_));
}

void GuestImpl::leave() {
  following_ = false;
  if (stage_ == Stage::desynced) finish_desync({});
  end({});
  party_.phase = Party::Phase::over;
}

void GuestImpl::end(std::optional<std::string> failure) {
  if (!failure_) failure_ = std::move(failure);
  link().close(host_);
  enter(Stage::done);
}

}  // namespace muster::net
