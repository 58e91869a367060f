#include "muster/net/guest.hpp"

#include <fmt/core.h>

#include "muster/core/time.hpp"
#include "muster/core/wire.hpp"
#include "muster/net/handshake.hpp"
#include "muster/playback/save.hpp"

namespace muster::net {
namespace {

constexpr std::string_view malformed_by_host = "the host sent a malformed packet";

std::size_t bytes_of(const SealedTick& tick) {
  std::size_t bytes = sizeof tick;
  for (const std::string& text : tick.commands) bytes += sizeof(std::string) + text.size();
  return bytes;
}

/// The host may hand seats over, but has no more right to debug commands than anyone.
Command read_sealed(const Game& game, const std::string& text) {
  std::optional<Command> command = read_move(game.commands(), text);
  if (!command) {
    const Value line = parse_json(text, "a command");
    if (*line.find("do")->as<std::string>() == HandOver::name) command = game.commands().read(line);
  }
  if (!command || command->reads_files || command->tick != game.ticks_run())
    refuse_as_damaged("a command", "it is out of place");
  return std::move(*command);
}

}  // namespace

Guest::Guest(std::unique_ptr<Link> link, Identity identity, Visitor self)
    : Session(std::move(link)), identity_(std::move(identity)), self_(std::move(self)) {
  if (self_.seat_key.empty()) std::ranges::copy(random_token(), std::back_inserter(self_.seat_key));
  self_.password = canonical_password(self_.password);
  this->link().use_password(self_.password);
  enter(Stage::calling);
}

void Guest::enter(Stage stage) {
  stage_ = stage;
  stage_since_ = link().now();
}

void Guest::poll() {
  receive([this](const LinkEvent& event) { hear(event); });
  if (following_ && game_->ticks_run() >= last_tick_) leave();
  watch_the_clock();
  report_progress();
  if (host_has_ended_ && stage_ != Stage::strayed && ticks_.empty() && !opening_) end({});
  if (stage_ == Stage::done && ticks_ready() == 0) party_.phase = Party::Phase::over;
  link().flush();
}

std::uint64_t Guest::ticks_ready() const {
  if (!following_ || game_->ticks_run() >= last_tick_) return 0;
  return std::min<std::uint64_t>(ticks_.size(), last_tick_ - game_->ticks_run());
}

void Guest::hear(const LinkEvent& event) {
  if (stage_ == Stage::done) return link().close(event.peer);
  if (event.kind == LinkEvent::Kind::refused) {
    // Anyone can say so. To a guest that has been let in, it cannot be its host.
    if (party_.members.empty()) end("the host turned away this guest: " + event.bytes);
    return;
  }
  if (event.kind == LinkEvent::Kind::connected) {
    host_ = event.peer;
    return enter(Stage::connected);
  }
  if (event.kind == LinkEvent::Kind::packet) {
    try {
      return take(read_from_host(event.bytes));
    } catch (const InputError&) {
      return end(std::string(malformed_by_host));
    }
  }
  if (stage_ == Stage::strayed) return settle_desync({});
  if (host_has_ended_) return;
  if (event.kind == LinkEvent::Kind::closed) return end("the host has closed the connection");
  if (party_.phase != Party::Phase::connecting) {
    news_.emplace_back("The connection to the host is lost. Calling again.");
    self_.seat = party_.own_seat();
    self_.spectate = !self_.seat;
  }
  party_.phase = Party::Phase::connecting;
  enter(Stage::calling);
}

void Guest::take(FromHost message) {
  if (const auto* bye = std::get_if<Bye>(&message)) {
    host_has_ended_ = bye->ended && stage_ >= Stage::opened;
    if (host_has_ended_) return;
    if (bye->ended) return end("the host has closed the lobby");
    return end(fmt::format("the host {} this guest: {}", stage_ < Stage::admitted ? "turned away" : "dropped",
                           bye->reason));
  }
  if (stage_ == Stage::strayed) {
    if (auto* evidence = std::get_if<Evidence>(&message)) settle_desync(std::move(evidence->save));
  } else if (const auto* greeting = std::get_if<Greeting>(&message); greeting && stage_ == Stage::connected) {
    take_greeting(*greeting);
  } else if (auto* roster = std::get_if<Roster>(&message); roster && stage_ >= Stage::introduced) {
    take_roster(std::move(*roster));
  } else if (auto* opening = std::get_if<Opening>(&message); opening && stage_ == Stage::admitted) {
    opening_hash_ = opening->hash;
    opening_ = std::move(*opening);
    enter(Stage::opened);
  } else if (auto* turn = std::get_if<Turn>(&message); turn && stage_ == Stage::opened) {
    take_turn(std::move(*turn));
  } else {
    refuse_as_damaged("a packet", "it is out of place");
  }
}

void Guest::take_greeting(const Greeting& greeting) {
  if (game_ != nullptr && greeting.match != match_)
    return end("the host is gone, and another game has its address");
  match_ = greeting.match;
  tell(hello_for(greeting, identity_, self_));
  enter(Stage::introduced);
}

void Guest::take_roster(Roster roster) {
  for (const Member& one : roster.members) {
    if (one.seat && *one.seat >= roster.seats.size()) refuse_as_damaged("a packet", "a seat is not there");
  }
  const auto tell_of_others = [&](const auto& these, const auto& others, std::string_view what) {
    for (const Member& one : these) {
      if (news_.size() < most_members && std::ranges::count(others, one.id, &Member::id) == 0)
        news_.push_back(fmt::format("{} {}.", one.name, what));
    }
  };
  const bool arriving = stage_ == Stage::introduced;
  if (arriving) {
    enter(Stage::admitted);
    if (game_ == nullptr) party_.phase = Party::Phase::lobby;
    following_ = false;
    opening_.reset();
    ticks_.clear();
    backlog_bytes_ = 0;
  } else {
    tell_of_others(roster.members, party_.members, "has joined");
    tell_of_others(party_.members, roster.members, "has gone");
  }
  party_.self = roster.you;
  party_.seats = std::move(roster.seats);
  party_.members = std::move(roster.members);
  if (arriving && self_.seat && party_.own_seat() != self_.seat)
    news_.push_back(fmt::format("There is no free seat {}.", *self_.seat));
}

void Guest::take_turn(Turn turn) {
  constexpr std::size_t most_backlog_bytes = std::size_t{64} << 20U;
  party_.speed = turn.speed;
  for (SealedTick& tick : turn.ticks) {
    backlog_bytes_ += bytes_of(tick);
    ticks_.push_back(std::move(tick));
  }
  if (backlog_bytes_ <= most_backlog_bytes) return;
  following_ = false;
  end("this guest has fallen too far behind the host");
}

void Guest::follow(Game& game, Origin origin) {
  if (game.world().hash() != opening_hash_) {
    throw InputError("the host's game", "starts from another state than this program makes of it",
                     "run the same build on both machines");
  }
  // By now the host has given this guest up. Once may be chance, but calling again could go on for ever.
  if (link().now() - stage_since_ > longest_silence && std::exchange(has_been_slow_, true)) {
    throw InputError("the host's game", fmt::format("takes over {} seconds to open here", longest_silence),
                     "play a smaller one, or on a faster machine");
  }
  take_game(&game);
  origin_ = std::move(origin);
  following_ = true;
  party_.phase = stage_ == Stage::calling ? Party::Phase::connecting : Party::Phase::playing;
  reported_ = {};
}

void Guest::watch_the_clock() {
  constexpr double seconds_between_calls = 1;
  constexpr double longest_wait_for_an_answer = 60;
  const double now = link().now();
  const double waited = now - stage_since_;
  if (stage_ == Stage::calling && waited >= calling_time) {
    end(party_.members.empty() ? fmt::format("no host has answered in {} seconds", calling_time)
                               : "the host is gone");
  } else if (stage_ == Stage::calling && now >= next_call_at_) {
    link().dial();
    next_call_at_ = now + seconds_between_calls;
  } else if (stage_ == Stage::strayed && waited > longest_wait_for_an_answer) {
    settle_desync({});
  } else if (stage_ < Stage::admitted && waited > longest_wait_for_an_answer) {
    end("the host has not let this guest in");
  }
}

void Guest::report_progress() {
  constexpr double seconds_between_reports = 0.5;
  constexpr double seconds_of_slack = 2;
  if (stage_ != Stage::admitted && stage_ != Stage::opened) return;
  const bool first = following_ && reported_.horizon == 0;
  const bool far = following_ && game_->ticks_run() >= reported_.reached + most_ticks_a_turn;
  if (!first && !far && link().now() < reported_at_ + seconds_between_reports) return;
  reported_at_ = link().now();
  const double round_trip = link().round_trip(host_);
  party_.round_trip_ms = static_cast<float>(round_trip * 1000);
  if (!following_) return tell(Progress{});

  const double ticks_a_second = std::max<int>(party_.speed, 1) * ticks_per_second;
  const auto delay =
      static_cast<float>((round_trip + static_cast<double>(ticks_.size()) / ticks_a_second) * 1000);
  party_.input_delay_ms += (delay - party_.input_delay_ms) / (first ? 1.F : 4.F);
  const auto slack = static_cast<std::uint64_t>((seconds_of_slack + 2 * round_trip) * ticks_a_second);
  reported_.reached = game_->ticks_run();
  const std::uint64_t lead = self_.real_time ? std::min(slack, most_lead_ticks) : most_lead_ticks;
  reported_.horizon = std::min(reported_.reached + lead, last_tick_);
  release_script(reported_.horizon);
  tell(reported_);
}

bool Guest::prepare_tick() {
  if (ticks_ready() == 0) return false;
  std::vector<Command> commands;
  commands.reserve(ticks_.front().commands.size());
  try {
    for (const std::string& text : ticks_.front().commands) commands.push_back(read_sealed(*game_, text));
  } catch (const InputError&) {
    following_ = false;
    end(std::string(malformed_by_host));
    return false;
  }
  list_refusals();
  for (Command& command : commands) game_->queue(std::move(command));
  return true;
}

void Guest::confirm_tick() {
  const bool same = static_cast<std::uint32_t>(game_->world().hash()) == ticks_.front().hash;
  backlog_bytes_ -= bytes_of(ticks_.front());
  ticks_.pop_front();
  if (same) return;
  following_ = false;
  desync_ = {game_->ticks_run() - 1, self_.name, {}, save_bytes(*game_, origin_)};
  if (stage_ != Stage::opened || link().idle()) return settle_desync({});
  tell(Strayed{desync_.tick});
  enter(Stage::strayed);
}

void Guest::settle_desync(std::string host_save) {
  desync_.host_save = std::move(host_save);
  end(fmt::format("desync at tick {}: this game is no longer the same as the host's", desync_.tick));
  desyncs_.push_back(std::move(desync_));
}

void Guest::leave() {
  following_ = false;
  if (stage_ == Stage::strayed) settle_desync({});
  end({});
  party_.phase = Party::Phase::over;
}

void Guest::end(std::optional<std::string> failure) {
  if (!failure_) failure_ = std::move(failure);
  link().close(host_);
  enter(Stage::done);
}

}  // namespace muster::net
