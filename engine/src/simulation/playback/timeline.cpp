#include "muster/playback/timeline.hpp"

namespace muster {
namespace {

constexpr std::size_t most_marks = 96;

}  // namespace

Timeline::Timeline(Game& game, Replay* replay, std::size_t most_bytes)
    : game_(&game),
      replay_(replay),
      most_bytes_(most_bytes),
      first_(replay != nullptr ? replay->recording().first_tick() : game.ticks_run()) {
  marks_.reserve(most_marks + 1);
  remember(false);
}

void Timeline::step() {
  const Mark* next = mark_for(game_->ticks_run() + 1);
  if (next != nullptr && next->leap && next->tick == game_->ticks_run() + 1)
    return game_->restore(*next->snapshot);

  bool leap = false;
  if (replay_ != nullptr) {
    replay_->step();
  } else {
    game_->each_command_due([&](const Command& command) { leap = leap || command.reads_files; });
    game_->tick();
  }

  // Large worlds get them less often, which bounds the time that they take from a tick on average.
  constexpr std::size_t fewest_ticks = 30;
  constexpr std::size_t bytes_a_tick = 200'000;
  const Mark* last = mark_for(game_->ticks_run());
  if (leap || last == nullptr ||
      game_->ticks_run() - last->tick >= std::max(fewest_ticks, last->bytes / bytes_a_tick)) {
    remember(leap);
  }
}

void Timeline::seek(std::uint64_t tick, FunctionRef<bool()> enough) {
  tick = std::clamp(tick, first(), last());
  const auto beats_here = [&](std::uint64_t start) {
    return game_->ticks_run() > tick || start > game_->ticks_run();
  };
  const Mark* mark = mark_for(tick);
  if (replay_ != nullptr && (mark == nullptr || replay_->keyframe_for(tick) > mark->tick)) {
    if (beats_here(replay_->keyframe_for(tick))) replay_->go_to_keyframe_for(tick);
  } else if (beats_here(mark->tick)) {
    game_->restore(*mark->snapshot);
  }
  while (game_->ticks_run() < tick) {
    step();
    if (enough()) break;
  }
}

void Timeline::resume() {
  game_->resume();
  std::erase_if(marks_,
                [&](const Mark& mark) { return replay_ != nullptr || mark.tick > game_->ticks_run(); });
  if (std::exchange(replay_, nullptr) == nullptr) return;
  first_ = game_->ticks_run();
  remember(false);
}

std::vector<std::uint64_t> Timeline::marks() const {
  std::vector<std::uint64_t> ticks;
  ticks.reserve(marks_.size());
  for (const Mark& mark : marks_) ticks.push_back(mark.tick);
  return ticks;
}

std::size_t Timeline::bytes() const {
  std::size_t total = 0;
  for (const Mark& mark : marks_) total += mark.bytes;
  return total;
}

const Timeline::Mark* Timeline::mark_for(std::uint64_t tick) const {
  const auto after = std::ranges::upper_bound(marks_, tick, {}, &Mark::tick);
  return after == marks_.begin() ? nullptr : &*(after - 1);
}

void Timeline::remember(bool leap) {
  Mark mark{game_->ticks_run(), leap, spare_snapshot()};
  mark.snapshot->take(game_->world());
  mark.bytes = mark.snapshot->bytes() + mark.snapshot->singleton_bytes();
  const auto place = std::ranges::upper_bound(marks_, mark.tick, {}, &Mark::tick);
  marks_.insert(place, std::move(mark));
}

// Gives up those that leave the smallest gaps for their distance from here. The first one and leaps stay.
std::unique_ptr<Snapshot> Timeline::spare_snapshot() {
  const auto now = static_cast<double>(game_->ticks_run());
  std::unique_ptr<Snapshot> spare;
  while (marks_.size() >= most_marks || (!marks_.empty() && bytes() + marks_.back().bytes > most_bytes_)) {
    std::size_t chosen = 0;
    double least_loss = HUGE_VAL;
    for (std::size_t index = 1; index < marks_.size(); ++index) {
      const std::uint64_t end = index + 1 < marks_.size() ? marks_[index + 1].tick : last();
      const double distance = std::abs(static_cast<double>(marks_[index].tick) - now);
      const double loss = static_cast<double>(end - marks_[index - 1].tick) / std::sqrt(distance + 1);
      if (marks_[index].leap || loss >= least_loss) continue;
      chosen = index;
      least_loss = loss;
    }
    if (chosen == 0) break;
    spare = std::move(marks_[chosen].snapshot);
    marks_.erase(marks_.begin() + static_cast<std::ptrdiff_t>(chosen));
  }
  return spare ? std::move(spare) : std::make_unique<Snapshot>();
}

}  // namespace muster
