#include "host/tools/transport.hpp"

#include "simulation/scene/edit_command.hpp"

namespace muster::tools {
namespace {

/// On a copy, so that an edit which is refused costs neither a tick nor the future.
Refusal try_edit(const Game& game, const FieldEdit& edit) {
  Snapshot snapshot;
  snapshot.take(game.world());
  World copy;
  snapshot.restore(copy);
  try {
    return game.commands().make(game.ticks_run(), EditField{edit}).apply(copy, Random(0, 0, 0, 0));
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

void Transport::play() {
  if (timeline_->replay() != nullptr && position() >= timeline_->last()) go_to(timeline_->first());
  paused_ = false;
}

void Transport::change_speed(int steps) {
  constexpr float slowest = 0.125F;
  constexpr float fastest = 16;
  speed_ = clamp(std::ldexp(speed_, steps), slowest, fastest);
}

void Transport::step(std::int64_t ticks) {
  paused_ = true;
  if (ticks != 1 || seeking()) {
    go_to(
        static_cast<std::uint64_t>(std::max<std::int64_t>(static_cast<std::int64_t>(position()) + ticks, 0)));
  } else if (timeline_->replay() == nullptr || position() < timeline_->last()) {
    ++steps_;
  }
}

void Transport::go_to(std::uint64_t tick) {
  target_ = std::clamp(tick, timeline_->first(), timeline_->last());
  steps_ = 0;
  rejections_before_edit_.reset();
  paused_ = paused_ || target_ == timeline_->last();
}

void Transport::resume() {
  seek([] { return false; });
  timeline_->resume();
  paused_ = false;
  speed_ = 1;
}

void Transport::edit(const FieldEdit& edit) {
  seek([] { return false; });
  refusal_ = try_edit(*game_, edit);
  if (refusal_) return;
  timeline_->resume();
  game_->send(EditField{edit});
  rejections_before_edit_ = game_->rejections().size();
  steps_ = 1;
}

void Transport::seek(FunctionRef<bool()> enough) {
  if (!target_) return;
  timeline_->seek(*target_, enough);
  if (game_->ticks_run() >= *target_) target_.reset();
}

void Transport::after_tick(bool was_in_past) {
  if (steps_ > 0) --steps_;
  if (was_in_past && !game_->in_past()) paused_ = true;

  // Commands that came before the edit in its tick can have turned the trial's verdict.
  const std::optional<std::size_t> before = std::exchange(rejections_before_edit_, std::nullopt);
  if (!before) return;
  for (const Rejection& rejection : game_->rejections().subspan(*before)) {
    if (is_edit(rejection.command)) refusal_ = rejection.reason;
  }
}

}  // namespace muster::tools
