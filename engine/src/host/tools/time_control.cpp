#include "host/tools/time_control.hpp"

namespace muster::tools {
namespace {

EditField command_for(const FieldEdit& edit) { return {edit}; }
EditSingleton command_for(const EditSingleton& edit) { return edit; }

// Tries the edit on a copy of the world, so that a refused one neither runs a tick nor drops the later ticks.
Refusal try_edit(const Game& game, const Edit& edit) {
  Snapshot snapshot;
  snapshot.take(game.world());
  World copy;
  snapshot.restore(copy);
  try {
    const auto make = [&](const auto& one) {
      return game.commands().make(game.ticks_run(), command_for(one));
    };
    return std::visit(make, edit).apply(copy, Random(0, 0, 0, 0));
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

void TimeControl::play() {
  if (timeline_->replay() != nullptr && position() >= timeline_->last()) go_to(timeline_->first());
  paused_ = false;
}

void TimeControl::change_speed(int steps) {
  constexpr float slowest = 0.125F;
  constexpr float fastest = 16;
  speed_ = clamp(std::ldexp(speed_, steps), slowest, fastest);
}

void TimeControl::step(std::int64_t ticks) {
  paused_ = true;
  if (ticks != 1 || seeking()) {
    go_to(
        static_cast<std::uint64_t>(std::max<std::int64_t>(static_cast<std::int64_t>(position()) + ticks, 0)));
  } else if (timeline_->replay() == nullptr || position() < timeline_->last()) {
    ++steps_;
  }
}

void TimeControl::go_to(std::uint64_t tick) {
  target_ = std::clamp(tick, timeline_->first(), timeline_->last());
  steps_ = 0;
  rejections_before_edit_.reset();
  paused_ = paused_ || target_ == timeline_->last();
}

void TimeControl::resume() {
  seek([] { return false; });
  timeline_->resume();
  paused_ = false;
  speed_ = 1;
}

void TimeControl::edit(const Edit& edit) {
  seek([] { return false; });
  refusal_ = try_edit(*game_, edit);
  if (refusal_) return;
  timeline_->resume();
  std::visit([&](const auto& one) { game_->send(command_for(one)); }, edit);
  rejections_before_edit_ = game_->rejections().size();
  steps_ = 1;
}

void TimeControl::seek(FunctionRef<bool()> enough) {
  if (!target_) return;
  timeline_->seek(*target_, enough);
  if (game_->ticks_run() >= *target_) target_.reset();
}

void TimeControl::after_tick(bool was_in_past) {
  if (steps_ > 0) --steps_;
  if (was_in_past && !game_->in_past()) paused_ = true;

  // An edit that passed on the copy can still be refused, after other commands of the same tick.
  const std::optional<std::size_t> before = std::exchange(rejections_before_edit_, std::nullopt);
  if (!before) return;
  for (const Rejection& rejection : game_->rejections().subspan(*before)) {
    if (is_edit(rejection.command)) refusal_ = rejection.reason;
  }
}

}  // namespace muster::tools
