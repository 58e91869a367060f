// Session's forwarding, and the interception of a peer's own commands.
#include "muster/core/text.hpp"

#include "network/net/messages.hpp"
#include "network/net/session_impl.hpp"

namespace muster::net {

Session::Session(std::unique_ptr<SessionImpl> impl) : impl_(std::move(impl)) {}
Session::~Session() = default;
void Session::poll() { impl_->poll(); }
std::uint64_t Session::ticks_ready() const { return impl_->ticks_ready(); }
bool Session::prepare_tick() { return impl_->prepare_tick(); }
void Session::confirm_tick() { impl_->confirm_tick(); }
void Session::sit(std::optional<std::uint32_t> seat) { impl_->sit(seat); }
void Session::set_ready(bool ready) { impl_->set_ready(ready); }
void Session::leave() { impl_->leave(); }
bool Session::has_left() const { return party().phase == Party::Phase::over && link().idle(); }
const Party& Session::party() const { return impl_->party_; }
Link& Session::link() const { return impl_->link(); }
std::vector<std::string> Session::take_news() { return std::exchange(impl_->news_, {}); }
std::vector<Desync> Session::take_desyncs() { return std::exchange(impl_->desyncs_, {}); }

void Session::say(std::string_view text) {
  check_line(text, ChatLine::most_bytes, "the message", "will not do for the chat");
  if (!trimmed(text).empty()) impl_->say(std::string(trimmed(text)));
}

void SessionImpl::add_to_chat(ChatLine line) {
  constexpr std::size_t most_lines = 100;
  if (party_.chat.size() == most_lines) party_.chat.erase(party_.chat.begin());
  party_.chat.push_back(std::move(line));
  ++party_.lines_said;
}

void SessionImpl::set_game(Game* game) {
  if (game_ != nullptr) game_->divert(nullptr);
  game_ = game;
  script_.clear();
  refused_.clear();
  script_filter_ = live_filter_ = {};
  if (game != nullptr) game->divert([this](Command command) { intercept(std::move(command)); });
}

void SessionImpl::intercept(Command command) {
  const std::optional<std::uint32_t> seat = party_.own_seat();
  if (command.scripted) {
    script_.push_back(std::move(command));
  } else if (party_.phase != Party::Phase::playing) {
    game_->reject({command.tick, command.name, "the game is not running", seat});
  } else if (Refusal refusal = live_filter_.admit(command, seat)) {
    game_->reject({command.tick, command.name, std::move(*refusal), seat});
  } else {
    submit(std::move(command));
  }
}

void SessionImpl::submit_script(std::uint64_t horizon) {
  const std::optional<std::uint32_t> seat = party_.own_seat();
  for (; !script_.empty() && script_.front().tick < horizon; script_.pop_front()) {
    Command& command = script_.front();
    if (Refusal refusal = script_filter_.admit(command, seat)) {
      refused_.push_back({command.tick, command.name, std::move(*refusal), seat});
    } else {
      submit(std::move(command));
    }
  }
}

void SessionImpl::report_refusals() {
  for (; !refused_.empty() && refused_.front().tick <= game_->ticks_run(); refused_.pop_front())
    game_->reject(std::move(refused_.front()));
}

void SessionImpl::receive(FunctionRef<void(const LinkEvent&)> handle) {
  constexpr int most_events = 4096;
  for (int count = 0; count < most_events; ++count) {
    const std::optional<LinkEvent> event = link_->receive();
    if (!event) return;
    handle(*event);
  }
}

}  // namespace muster::net
