// Writes a replay while a game is played.
#include "muster/core/files.hpp"
#include "muster/playback/replay.hpp"

#include "simulation/persist/recording_writer.hpp"

namespace muster {

Recorder::Recorder(const std::filesystem::path& path, const Origin& origin, const Game& game,
                   std::uint64_t check_every)
    : game_(&game),
      file_(std::make_unique<OutputFile>(path)),
      writer_(std::make_unique<RecordingWriter>([this](std::string_view bytes) { file_->write(bytes); },
                                                FileKind::replay, origin)),
      check_every_(std::clamp<std::uint64_t>(check_every, 1, ticks_between_checks)),
      reached_(game.ticks_run()) {
  if (game.in_past()) misuse({"a recording starts at the game's present; call Game::resume first"});
  add_keyframe(false);
  file_->commit();
}

Recorder::~Recorder() {
  try {
    if (phase_ == Phase::in_tick || (phase_ == Phase::between_ticks && std::uncaught_exceptions() > 0))
      finish();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the file plays as one that was cut short
  }
}

void Recorder::before_tick() {
  phase_ = Phase::closed;
  follow_rewind();
  jumping_ = false;
  game_->each_command_due([&](const Command& command) {
    writer_->command(reached_, command.text());
    jumping_ = jumping_ || command.reads_files;
  });
  file_->commit();
  phase_ = Phase::in_tick;
}

void Recorder::after_tick() {
  phase_ = Phase::closed;
  reached_ = game_->ticks_run();
  if (reached_ % check_every_ == 0) writer_->check(reached_, fingerprints_of(game_->world()));
  if (jumping_ || reached_ >= keyframes_.back().next_due) add_keyframe(jumping_);
  file_->commit();
  phase_ = Phase::between_ticks;
}

void Recorder::finish() {
  if (std::exchange(phase_, Phase::closed) == Phase::in_tick) {
    ++reached_;  // so that a replay runs the tick that failed, of which there is no state to keep
  } else {
    follow_rewind();
    if (!game_->in_past()) {
      writer_->check(reached_, fingerprints_of(game_->world()));
      if (keyframes_.back().tick != reached_) add_keyframe(false);
    }
  }
  writer_->end(reached_);
  file_->commit();
}

void Recorder::follow_rewind() {
  if (game_->present() == reached_) return;
  if (game_->present() > reached_ || game_->present() < keyframes_.front().tick)
    misuse({"the game has gone to a tick that its recording does not have"});
  reached_ = game_->present();
  writer_->rewind(reached_);
  while (keyframes_.back().tick > reached_) keyframes_.pop_back();
}

// Large worlds get keyframes less often, which bounds how fast the file grows.
void Recorder::add_keyframe(bool jump) {
  constexpr std::size_t fewest_ticks = std::size_t{30} * ticks_per_second;
  constexpr std::size_t bytes_a_tick = 2000;
  const std::size_t bytes = writer_->keyframe(reached_, capture(game_->world()), jump);
  keyframes_.push_back({reached_, reached_ + std::max(fewest_ticks, bytes / bytes_a_tick)});
}

}  // namespace muster
