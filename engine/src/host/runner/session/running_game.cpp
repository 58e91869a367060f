#include "host/runner/session/running_game.hpp"

#include "muster/ui/ui.hpp"

#include "simulation/scene/edit_command.hpp"

namespace muster::running {

RunningGame::RunningGame(const RunContext& run, GameSetup setup, std::uint64_t seed)
    : run_(&run),
      setup_(std::move(setup)),
      launch_{setup_.entry->name, setup_.settings},
      scene_(configured_scene(setup_)),
      origin_(origin_of(*scene_, setup_.entry->name, run.program.name + ' ' + run.program.version)),
      game_(started_game(setup_, *scene_, run.executor, {seed, run.options.simd})) {
  if (setup_.recording && setup_.kind == FileKind::replay)
    replay_.emplace(*setup_.recording, *game_, origin_);
}

std::string title_of(const SceneEntry& entry) {
  return entry.title.empty() ? capitalised(entry.name) : entry.title;
}

std::string RunningGame::title() const {
  const std::string own = view_ ? view_->game_title() : "";
  return own.empty() ? title_of(entry()) : own;
}

bool RunningGame::is_paused() const {
  if (run_->shell == nullptr || party_ != nullptr) return false;
  const bool by_inspector = inspector_ && inspector_->has_time();
  return run_->shell->has_menu_open() || (by_inspector ? inspector_->speed() : requests_.speed) == 0;
}

void RunningGame::save(const std::filesystem::path& path, SaveLabel label) const {
  label.paused = is_paused();
  write_save(path, *game_, origin_, *entry().make_scene(), label);
}

void RunningGame::add_view() {
  view_ = entry().make_view(*scene_);
  tell_view_of_jump();
}

void RunningGame::add_inspector() {
  inspector_.emplace(*game_, timeline_.emplace(*game_, replay_ ? &*replay_ : nullptr));
}

const Replay* RunningGame::replay() const {
  if (timeline_) return timeline_->replay();
  return replay_ ? &*replay_ : nullptr;
}

void RunningGame::skip_to(std::uint64_t tick) {
  Replay& replay = replay_.value();
  const Recording& recording = replay.recording();
  if (tick < recording.first_tick() || tick > recording.last_tick()) {
    throw InputError("--from", recording.source() + " has no tick " + std::to_string(tick),
                     "give one from " + std::to_string(recording.first_tick()) + " to " +
                         std::to_string(recording.last_tick()));
  }
  replay.go_to_keyframe_for(tick);
  while (game_->ticks_run() < tick) replay.step();
}

void RunningGame::finish_recording() {
  record(&Recorder::finish);
  record_path_.reset();
  if (recording_failure_) std::rethrow_exception(recording_failure_);
}

void RunningGame::record(void (Recorder::*part)()) {
  if (!record_path_ || recording_failure_) return;
  try {
    if (!recorder_)
      recorder_ = std::make_unique<Recorder>(*record_path_, origin_, *game_, run_->options.check_every);
    (*recorder_.*part)();
  } catch (const std::exception&) {
    recording_failure_ = std::current_exception();
  }
}

void RunningGame::tick(bool last_of_frame) {
  tell_view_of_jump();
  if (view_ && last_of_frame) view_->before_tick(game_->world(), run_->executor);
  const bool new_time = !game_->in_past();
  if (new_time) record(&Recorder::before_tick);
  game_->each_command_due([&](const Command& command) { edited_ = edited_ || is_edit(command.name); });
  step();
  if (new_time) record(&Recorder::after_tick);
  if (inspector_) inspector_->time_control().after_tick(!new_time);
  ++seen_by_view_.second;
  tell_view_of_jump();
  if (view_) view_->after_tick(game_->world(), game_->events());
}

void RunningGame::step() {
  tools::Trace* trace = run_->trace.get();
  if (trace != nullptr && !outline_) outline_ = tools::outline_of(*scene_);
  const bool profiled = trace != nullptr || inspected();
  if (profiled) game_->set_profile(&profile_);
  const Instant begin = std::chrono::steady_clock::now();
  const Stopwatch watch;
  if (timeline_) {
    timeline_->step();
  } else if (replay_) {
    replay_->step();
  } else {
    game_->tick();
  }
  tick_times.add(watch.milliseconds());
  if (!profiled) return;
  if (trace != nullptr) trace->add_tick(game_->ticks_run() - 1, begin, profile_, *outline_);
  if (inspected()) inspector_->add_times(profile_);
  profile_.clear();
  game_->set_profile(nullptr);
}

void RunningGame::tell_view_of_jump() {
  const std::pair now(game_->jumps(), game_->ticks_run());
  if (!view_ || std::exchange(seen_by_view_, now) == now) return;
  view_->after_jump(game_->world());
  view_->before_tick(game_->world(), run_->executor);
}

DrawList& RunningGame::draw(const Input& input, float between_ticks) {
  const tools::Trace::Span span(run_->trace.get(), "draw");
  list_.clear();
  view_->draw(frame(input, between_ticks), list_);
  return list_;
}

void RunningGame::render(Renderer& renderer) {
  const tools::Trace::Span span(run_->trace.get(), "render");
  renderer.set_frame_budget(requests_.frame_budget);
  last_drawn = renderer.draw(list_, run_->executor);
}

// A game that is nothing but its overlay keeps that.
Image RunningGame::thumbnail_without_overlay(Renderer& renderer) {
  Overlay aside;
  const bool has_more = list_.has_scene() || !list_.sprites.empty();
  if (has_more) std::swap(aside, list_.overlay);
  Image thumbnail;
  try {
    renderer.draw(list_, run_->executor);
    thumbnail = renderer.read_thumbnail();
  } catch (const std::runtime_error&) {
    thumbnail = {};  // The graphics are lost or full, and a save is worth more than its picture.
  }
  if (has_more) std::swap(aside, list_.overlay);
  return thumbnail;
}

const SoundList& RunningGame::sounds(const Input& input) {
  sounds_.clear();
  view_->play_sounds(frame(input), sounds_);
  return sounds_;
}

void RunningGame::dump(JsonWriter& json, PixelSize size) {
  if (!view_ && entry().view_dumps) add_view();
  Input input;
  input.size = size;
  game_->dump(json, [&] {
    if (view_) view_->dump(frame(input), json);
  });
}

Frame RunningGame::frame(const Input& input, float between_ticks) {
  tell_view_of_jump();
  Frame now(*game_, launch_, input, run_->executor, requests_);
  now.pace = {frames_per_second, tick_times.lately()};
  now.replaying = game_->in_past() || replay() != nullptr;
  now.party = party_;
  now.party_controls = party_controls_;
  if (run_->shell != nullptr) now.shell = run_->shell;
  now.between_ticks = between_ticks;
  now.inspected = inspected();
  if (inspector_) now.uncovered = inspector_->uncovered(input.size);
  if (timeline_) now.first_watchable_tick = timeline_->first();
  now.altered = edited_ || game_->jumps() > 0;
  return now;
}

}  // namespace muster::running
