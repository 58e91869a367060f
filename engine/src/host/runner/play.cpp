#include "host/runner/play.hpp"

#include "simulation/scene/edit_command.hpp"
#include "simulation/scene/script.hpp"

namespace muster::running {

std::unique_ptr<Play> first_play(const Program& program, const Options& options, Executor& executor,
                                 std::uint64_t seed) {
  const std::string script = options.script ? read_file(*options.script, max_script_bytes) : "";
  auto play = std::make_unique<Play>(program, options.start, executor, SimulationOptions{seed, options.simd});
  play->game().send_script(script, options.script.value_or(""));
  if (options.from) play->skip_to(*options.from);
  return play;
}

Play::Play(const Program& program, Start start, Executor& executor, SimulationOptions options)
    : start_(std::move(start)),
      launch_{start_.entry->name, start_.settings},
      executor_(&executor),
      scene_(configured_scene(start_)),
      origin_(origin_of(*scene_, start_.entry->name, program.name + ' ' + program.version)),
      game_(started_game(start_, *scene_, executor, options)) {
  if (start_.recording && start_.kind == FileKind::replay)
    replay_.emplace(*start_.recording, *game_, origin_);
}

void Play::add_view() {
  view_ = entry().make_view(*scene_);
  catch_view_up();
}

void Play::add_inspector() {
  inspector_.emplace(*game_, timeline_.emplace(*game_, replay_ ? &*replay_ : nullptr));
}

void Play::trace_to(tools::Trace* trace) {
  trace_ = trace;
  if (trace != nullptr) outline_ = tools::outline_of(*scene_);
}

const Replay* Play::replay() const {
  if (timeline_) return timeline_->replay();
  return replay_ ? &*replay_ : nullptr;
}

void Play::skip_to(std::uint64_t tick) {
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

void Play::finish_recording() {
  record(&Recorder::finish);
  to_record_.reset();
  if (recording_failure_) std::rethrow_exception(recording_failure_);
}

void Play::record(void (Recorder::*part)()) {
  if (!to_record_ || recording_failure_) return;
  try {
    if (!recorder_)
      recorder_ = std::make_unique<Recorder>(to_record_->path, origin_, *game_, to_record_->check_every);
    (*recorder_.*part)();
  } catch (const std::exception&) {
    recording_failure_ = std::current_exception();
  }
}

void Play::tick(bool last_of_frame) {
  catch_view_up();
  if (view_ && last_of_frame) view_->before_tick(game_->world(), *executor_);
  const bool new_time = !game_->in_past();
  if (new_time) record(&Recorder::before_tick);
  game_->each_command_due([&](const Command& command) { edited_ = edited_ || is_edit(command.name); });
  step();
  if (new_time) record(&Recorder::after_tick);
  if (inspector_) inspector_->transport().after_tick(!new_time);
  ++seen_by_view_.second;
  catch_view_up();
  if (view_) view_->after_tick(game_->world(), game_->events());
}

void Play::step() {
  const bool profiled = trace_ != nullptr || inspected();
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
  tick_times_.add(watch.milliseconds());
  if (!profiled) return;
  if (trace_ != nullptr) trace_->add_tick(game_->ticks_run() - 1, begin, profile_, outline_);
  if (inspected()) inspector_->add_times(profile_);
  profile_.clear();
  game_->set_profile(nullptr);
}

void Play::catch_view_up() {
  const std::pair now(game_->jumps(), game_->ticks_run());
  if (!view_ || std::exchange(seen_by_view_, now) == now) return;
  view_->after_jump(game_->world());
  view_->before_tick(game_->world(), *executor_);
}

void Play::control(const Input& input) { view_->control(frame(input)); }

DrawList& Play::draw(const Input& input, float between_ticks) {
  const tools::Trace::Span span(trace_, "draw");
  list_.clear();
  view_->draw(frame(input, between_ticks), list_);
  return list_;
}

void Play::render(Renderer& renderer) {
  const tools::Trace::Span span(trace_, "render");
  renderer.set_frame_budget(requests_.frame_budget);
  last_drawn_ = renderer.draw(list_, *executor_);
}

const SoundList& Play::sounds(const Input& input) {
  sounds_.clear();
  view_->play_sounds(frame(input), sounds_);
  return sounds_;
}

void Play::dump(JsonWriter& json, PixelSize size) {
  if (!view_ && entry().view_dumps) add_view();
  Input input;
  input.size = size;
  game_->dump(json, [&] {
    if (view_) view_->dump(frame(input), json);
  });
}

Frame Play::frame(const Input& input, float between_ticks) {
  catch_view_up();
  Frame now(*game_, launch_, input, *executor_, requests_);
  now.pace = {frames_per_second_, tick_times_.lately()};
  now.replaying = game_->in_past() || replay() != nullptr;
  now.party = party_;
  now.between_ticks = between_ticks;
  now.inspected = inspected();
  if (inspector_) now.uncovered = inspector_->uncovered(input.size);
  now.altered = edited_ || game_->jumps() > 0;
  return now;
}

}  // namespace muster::running
