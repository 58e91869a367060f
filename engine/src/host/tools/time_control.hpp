// Pausing, stepping, seeking and editing: what the inspector does to a game, apart from its user interface.
#pragma once

#include <variant>

#include "muster/playback/timeline.hpp"

#include "simulation/scene/edit_command.hpp"

namespace muster::tools {

using Edit = std::variant<FieldEdit, EditSingleton>;

// It runs ticks itself only to seek. For steps it tells the frame loop how many to run, so that the view and
// the recording see them.
class TimeControl {
 public:
  // Both must outlive it.
  TimeControl(Game& game, Timeline& timeline) : game_(&game), timeline_(&timeline) {}

  const Game& game() const { return *game_; }
  const Timeline& timeline() const { return *timeline_; }

  bool paused() const { return paused_; }
  void pause() { paused_ = true; }

  // A replay that is at its end starts again.
  void play();

  // Game seconds in a real one.
  float speed() const { return speed_; }
  void change_speed(int steps);

  // The tick that the game is at, or on its way to.
  std::uint64_t position() const { return target_.value_or(game_->ticks_run() + steps_); }

  // Pauses, and moves by this many ticks. Only a single step goes past the present, and never in a replay.
  void step(std::int64_t ticks);

  // Starts a seek to the nearest tick that the timeline has.
  void go_to(std::uint64_t tick);
  bool seeking() const { return target_.has_value(); }

  // Seeks, and plays on from there at the usual speed.
  void watch_from(std::uint64_t tick) {
    paused_ = false;
    speed_ = 1;
    go_to(tick);
  }

  // Makes this moment the present, and plays on at the usual speed.
  void resume();

  // Sends the command, and runs its tick even in a pause. In the past or in a replay it first makes this
  // moment the present, unless the edit is refused.
  void edit(const Edit& edit);

  // Why the last edit was refused, if it was.
  const Refusal& refusal() const { return refusal_; }
  void forget_refusal() { refusal_.reset(); }

  // For the loop, in this order in each frame.

  // Goes on with a seek until it is there, or `enough` says so.
  void seek(FunctionRef<bool()> enough);

  // The ticks to run although it is paused.
  std::uint64_t steps_due() const { return steps_; }

  // Call it after each tick. It pauses when playing the past has reached the present.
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
