// Pausing, stepping, seeking and editing: what the inspector does to a game, without its looks.
#pragma once

#include "muster/ecs/fields.hpp"
#include "muster/playback/timeline.hpp"

namespace muster::tools {

/// It runs no ticks but those of a seek. The loop asks it how many to run, so that they reach the view and
/// the recording.
class Transport {
 public:
  /// Both must outlive it.
  Transport(Game& game, Timeline& timeline) : game_(&game), timeline_(&timeline) {}

  const Game& game() const { return *game_; }
  const Timeline& timeline() const { return *timeline_; }

  bool paused() const { return paused_; }
  void pause() { paused_ = true; }

  /// A replay that is at its end starts again.
  void play();

  /// Game seconds in a real one.
  float speed() const { return speed_; }
  void change_speed(int steps);

  /// The tick that the game is at, or on its way to.
  std::uint64_t position() const { return target_.value_or(game_->ticks_run() + steps_); }

  /// Pauses, and moves by this many ticks. Only a single step goes past the present, and never in a replay.
  void step(std::int64_t ticks);

  /// Sets out for the nearest tick that the timeline has.
  void go_to(std::uint64_t tick);
  bool seeking() const { return target_.has_value(); }

  /// Makes this moment the present, and plays on at the usual speed.
  void resume();

  /// Sends the command, and runs its tick even in a pause. In the past or in a replay it first makes this
  /// moment the present, unless the edit is refused.
  void edit(const FieldEdit& edit);

  /// Why the last edit was refused, if it was.
  const Refusal& refusal() const { return refusal_; }
  void forget_refusal() { refusal_.reset(); }

  // For the loop, in this order in each frame.

  /// Goes on with a seek until it is there, or `enough` says so.
  void seek(FunctionRef<bool()> enough);

  /// The ticks to run although it is paused.
  std::uint64_t steps_due() const { return steps_; }

  /// Pauses when the past has run out.
  void after_tick(bool was_in_past);

 private:
  Game* game_;
  Timeline* timeline_;
  bool paused_ = false;
  float speed_ = 1;
  std::uint64_t steps_ = 0;
  std::optional<std::uint64_t> target_;
  std::optional<std::size_t> rejections_before_edit_;
  Refusal refusal_;
};

}  // namespace muster::tools
