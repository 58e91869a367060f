#include "muster/playback/timeline.hpp"

namespace muster {
namespace {

constexpr std::size_t max_checkpoints = 96;

}  // namespace

Timeline::Timeline(Game& game, Replay* replay, std::size_t most_bytes)
    : game_(&game),
      replay_(replay),
      most_bytes_(most_bytes),
      first_(replay != nullptr ? replay->recording().first_tick() : game.ticks_run()) {
  checkpoints_.reserve(max_checkpoints + 1);
  add_checkpoint(false);
}

void Timeline::step() {
  const Checkpoint* next = checkpoint_for(game_->ticks_run() + 1);
  if (next != nullptr && next->jump && next->tick == game_->ticks_run() + 1)
    return game_->restore(*next->snapshot);

  bool jump = false;
  if (replay_ != nullptr) {
    replay_->step();
  } else {
    game_->each_command_due([&](const Command& command) { jump = jump || command.reads_files; });
    game_->tick();
  }

  // Large worlds get snapshots less often, which bounds their average cost a tick.
  constexpr std::size_t fewest_ticks = 30;
  constexpr std::size_t bytes_a_tick = 200'000;
  const Checkpoint* last = checkpoint_for(game_->ticks_run());
  if (jump || last == nullptr ||
      game_->ticks_run() - last->tick >= std::max(fewest_ticks, last->bytes / bytes_a_tick)) {
    add_checkpoint(jump);
  }
}

void Timeline::seek(std::uint64_t tick, FunctionRef<bool()> enough) {
  tick = std::clamp(tick, first(), last());
  const auto is_closer = [&](std::uint64_t start) {
    return game_->ticks_run() > tick || start > game_->ticks_run();
  };
  const Checkpoint* checkpoint = checkpoint_for(tick);
  if (replay_ != nullptr && (checkpoint == nullptr || replay_->keyframe_for(tick) > checkpoint->tick)) {
    if (is_closer(replay_->keyframe_for(tick))) replay_->go_to_keyframe_for(tick);
  } else if (is_closer(checkpoint->tick)) {
    game_->restore(*checkpoint->snapshot);
  }
  while (game_->ticks_run() < tick) {
    step();
    if (enough()) break;
  }
}

void Timeline::resume() {
  game_->resume();
  std::erase_if(checkpoints_, [&](const Checkpoint& checkpoint) {
    return replay_ != nullptr || checkpoint.tick > game_->ticks_run();
  });
  if (std::exchange(replay_, nullptr) == nullptr) return;
  first_ = game_->ticks_run();
  add_checkpoint(false);
}

std::vector<std::uint64_t> Timeline::snapshot_ticks() const {
  std::vector<std::uint64_t> ticks;
  ticks.reserve(checkpoints_.size());
  for (const Checkpoint& checkpoint : checkpoints_) ticks.push_back(checkpoint.tick);
  return ticks;
}

std::size_t Timeline::bytes() const {
  std::size_t total = 0;
  for (const Checkpoint& checkpoint : checkpoints_) total += checkpoint.bytes;
  return total;
}

const Timeline::Checkpoint* Timeline::checkpoint_for(std::uint64_t tick) const {
  const auto after = std::ranges::upper_bound(checkpoints_, tick, {}, &Checkpoint::tick);
  return after == checkpoints_.begin() ? nullptr : &*(after - 1);
}

void Timeline::add_checkpoint(bool jump) {
  Checkpoint checkpoint{game_->ticks_run(), jump, spare_snapshot()};
  checkpoint.snapshot->take(game_->world());
  checkpoint.bytes = checkpoint.snapshot->bytes() + checkpoint.snapshot->singleton_bytes();
  const auto place = std::ranges::upper_bound(checkpoints_, checkpoint.tick, {}, &Checkpoint::tick);
  checkpoints_.insert(place, std::move(checkpoint));
}

// Makes room by dropping the checkpoints that leave the smallest gaps for their distance from the current
// tick, and returns a snapshot to reuse. The first checkpoint and jumps are kept.
std::unique_ptr<Snapshot> Timeline::spare_snapshot() {
  const auto now = static_cast<double>(game_->ticks_run());
  std::unique_ptr<Snapshot> spare;
  while (checkpoints_.size() >= max_checkpoints ||
         (!checkpoints_.empty() && bytes() + checkpoints_.back().bytes > most_bytes_)) {
    std::size_t chosen = 0;
    double least_loss = HUGE_VAL;
    for (std::size_t index = 1; index < checkpoints_.size(); ++index) {
      const std::uint64_t end = index + 1 < checkpoints_.size() ? checkpoints_[index + 1].tick : last();
      const double distance = std::abs(static_cast<double>(checkpoints_[index].tick) - now);
      const double loss = static_cast<double>(end - checkpoints_[index - 1].tick) / std::sqrt(distance + 1);
      if (checkpoints_[index].jump || loss >= least_loss) continue;
      chosen = index;
      least_loss = loss;
    }
    if (chosen == 0) break;
    spare = std::move(checkpoints_[chosen].snapshot);
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(chosen));
  }
  return spare ? std::move(spare) : std::make_unique<Snapshot>();
}

}  // namespace muster
