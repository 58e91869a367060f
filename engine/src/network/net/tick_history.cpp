#include "network/net/tick_history.hpp"

#include "network/net/limits.hpp"

namespace muster::net {

void TickHistory::record(const Game& game, std::uint64_t oldest_wanted) {
  constexpr std::uint64_t segment_ticks = 600;
  constexpr std::size_t max_segments = max_lead_ticks / segment_ticks + 2;
  if (segments_.empty() || game.ticks_run() >= segments_.back().first_tick + segment_ticks) {
    Segment& segment = segments_.emplace_back();
    segment.first_tick = game.ticks_run();
    segment.start.take(game.world());
  }
  while (segments_.size() > max_segments ||
         (segments_.size() > 1 && segments_[1].first_tick <= oldest_wanted))
    segments_.pop_front();
  game.each_command_due([&](const Command& command) { segments_.back().commands.push_back(command); });
}

TickHistory::Rerun::Rerun(const Scene& scene, std::uint64_t last_tick)
    : game_(scene, executor_, {}, Game::Start::empty), last_tick_(last_tick) {}

bool TickHistory::Rerun::advance() {
  constexpr int ticks_at_a_time = 4;
  for (int count = 0; count < ticks_at_a_time && game_.ticks_run() <= last_tick_; ++count) game_.tick();
  return game_.ticks_run() > last_tick_;
}

std::unique_ptr<TickHistory::Rerun> TickHistory::rerun(const Scene& scene, std::uint64_t tick) const {
  const auto later = std::ranges::upper_bound(segments_, tick, {}, &Segment::first_tick);
  if (later == segments_.begin()) return nullptr;
  const Segment& segment = *std::prev(later);
  auto again = std::make_unique<Rerun>(scene, tick);
  again->game().restore(segment.start);
  for (const Command& command : segment.commands) {
    if (command.tick <= tick) again->game().queue(command);
  }
  return again;
}

}  // namespace muster::net
