#include "muster/net/session.hpp"

namespace muster::net {

Session::~Session() { take_game(nullptr); }

void Session::take_game(Game* game) {
  if (game_ != nullptr) game_->divert(nullptr);
  game_ = game;
  script_.clear();
  refused_.clear();
  script_gate_ = live_gate_ = {};
  if (game != nullptr) game->divert([this](Command command) { offer(std::move(command)); });
}

void Session::offer(Command command) {
  const std::optional<std::uint32_t> seat = party_.own_seat();
  if (command.scripted) {
    script_.push_back(std::move(command));
  } else if (party_.phase != Party::Phase::playing) {
    game_->reject({command.tick, command.name, "the game is not running", seat});
  } else if (Refusal refusal = live_gate_.admit(command, seat)) {
    game_->reject({command.tick, command.name, std::move(*refusal), seat});
  } else {
    order(std::move(command));
  }
}

void Session::release_script(std::uint64_t horizon) {
  const std::optional<std::uint32_t> seat = party_.own_seat();
  for (; !script_.empty() && script_.front().tick < horizon; script_.pop_front()) {
    Command& command = script_.front();
    if (Refusal refusal = script_gate_.admit(command, seat)) {
      refused_.push_back({command.tick, command.name, std::move(*refusal), seat});
    } else {
      order(std::move(command));
    }
  }
}

void Session::list_refusals() {
  for (; !refused_.empty() && refused_.front().tick <= game_->ticks_run(); refused_.pop_front())
    game_->reject(std::move(refused_.front()));
}

void Session::receive(FunctionRef<void(const LinkEvent&)> take) {
  constexpr int most_events = 4096;
  for (int count = 0; count < most_events; ++count) {
    const std::optional<LinkEvent> event = link_->receive();
    if (!event) return;
    take(*event);
  }
}

}  // namespace muster::net
