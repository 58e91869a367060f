#include "muster/net/history.hpp"

#include "muster/net/limits.hpp"

namespace muster::net {

void History::note(const Game& game, std::uint64_t oldest_wanted) {
  constexpr std::uint64_t stretch_ticks = 600;
  constexpr std::size_t most_stretches = most_lead_ticks / stretch_ticks + 2;
  if (stretches_.empty() || game.ticks_run() >= stretches_.back().first_tick + stretch_ticks) {
    Stretch& stretch = stretches_.emplace_back();
    stretch.first_tick = game.ticks_run();
    stretch.start.take(game.world());
  }
  while (stretches_.size() > most_stretches ||
         (stretches_.size() > 1 && stretches_[1].first_tick <= oldest_wanted))
    stretches_.pop_front();
  game.each_command_due([&](const Command& command) { stretches_.back().commands.push_back(command); });
}

History::Rerun::Rerun(const Scene& scene, std::uint64_t last_tick)
    : game_(scene, executor_, {}, Game::Start::empty), last_tick_(last_tick) {}

bool History::Rerun::advance() {
  constexpr int ticks_at_a_time = 4;
  for (int count = 0; count < ticks_at_a_time && game_.ticks_run() <= last_tick_; ++count) game_.tick();
  return game_.ticks_run() > last_tick_;
}

std::unique_ptr<History::Rerun> History::rerun(const Scene& scene, std::uint64_t tick) const {
  const auto later = std::ranges::upper_bound(stretches_, tick, {}, &Stretch::first_tick);
  if (later == stretches_.begin()) return nullptr;
  const Stretch& stretch = *std::prev(later);
  auto again = std::make_unique<Rerun>(scene, tick);
  again->game().restore(stretch.start);
  for (const Command& command : stretch.commands) {
    if (command.tick <= tick) again->game().queue(command);
  }
  return again;
}

}  // namespace muster::net
